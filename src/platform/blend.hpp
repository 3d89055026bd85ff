#pragma once

#include "ochimono/platform/pixels.hpp"
#include "sdl.hpp"

/// Drawing without a GPU, four pixels at a time. SDL's software renderer takes them one by one wherever a
/// picture is tinted, and everywhere in a browser.
namespace ochimono::platform {

/// Rows of pixels in `framebuffer::format`, whose colours are already multiplied by their opacity.
struct PixelRows {
    std::uint32_t* first = nullptr;
    int stride = 0; ///< in pixels

    [[nodiscard]] PixelRows from(int x, int y) const {
        return {first + std::ptrdiff_t{y} * stride + x, stride};
    }
};

/// A picture that covers whatever is under it says so by its blend mode.
bool is_opaque(SDL_Surface& surface);

/// The picture as `PixelRows` hold it.
Surface premultiplied(Surface surface);
PixelRows rows_of(const SDL_Surface& surface);

void copy_pixels(PixelRows to, PixelRows from, int w, int h);
void blend_pixels(PixelRows to, PixelRows from, int w, int h, Colour tint);
void fill_pixels(PixelRows to, int w, int h, Colour colour);

} // namespace ochimono::platform
