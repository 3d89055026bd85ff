#pragma once

#include "ochimono/platform/pixels.hpp"
#include "sdl.hpp"

#include <span>

/// Where pixels go when there is no GPU.
namespace ochimono::platform::framebuffer {

/// Four bytes a pixel, with the opacity in the highest, in the order that this system shows without a change.
#ifdef __EMSCRIPTEN__
inline constexpr Uint32 format = SDL_PIXELFORMAT_ABGR8888;
#else
inline constexpr Uint32 format = SDL_PIXELFORMAT_ARGB8888;
#endif

constexpr std::uint32_t pixel(std::uint32_t red, std::uint32_t green, std::uint32_t blue,
                              std::uint32_t alpha = 255) {
    return alpha << 24 | green << 8 |
           (format == SDL_PIXELFORMAT_ARGB8888 ? red << 16 | blue : blue << 16 | red);
}

/// The window's size in pixels.
PixelRect whole(SDL_Window* window);

/// `pixels` are the rows of `area`. Nothing of them is seen before the frame ends.
void write(SDL_Window* window, PixelRect area, std::span<const std::uint32_t> pixels);

/// Ends a frame in which these areas were written.
void show(SDL_Window* window, std::span<const SDL_Rect> areas);

} // namespace ochimono::platform::framebuffer
