#include "blend.hpp"

#include "framebuffer.hpp"

#include <bit>
#include <cstring>

namespace ochimono::platform {
namespace {

using FourPixels = std::uint32_t __attribute__((vector_size(16)));
using EightChannels = std::uint16_t __attribute__((vector_size(16)));
using TwoHalves = std::uint64_t __attribute__((vector_size(16)));

constexpr std::uint32_t even_channels = 0x00ff00ff;
constexpr std::uint32_t full_opacity = 0xff000000;

// A factor of 255 changes nothing, and a channel of 255 becomes the factor, so solid colours stay exact.
FourPixels scaled(FourPixels pixels, FourPixels even_factors, FourPixels odd_factors) {
    const auto times = [](FourPixels channels, FourPixels factors) {
        return std::bit_cast<EightChannels>(channels) * std::bit_cast<EightChannels>(factors) + 255;
    };
    return std::bit_cast<FourPixels>(times(pixels & even_channels, even_factors) >> 8 |
                                     (times(pixels >> 8 & even_channels, odd_factors) & 0xff00));
}

FourPixels over(FourPixels top, FourPixels under) {
    const FourPixels left = ~top >> 24;
    return top + scaled(under, left | left << 16, left | left << 16);
}

bool is_zero(FourPixels pixels) {
    const auto halves = std::bit_cast<TwoHalves>(pixels);
    return (halves[0] | halves[1]) == 0;
}

FourPixels four_at(const std::uint32_t* first) {
    FourPixels pixels;
    std::memcpy(&pixels, first, sizeof pixels);
    return pixels;
}

FourPixels premultiplied(Colour colour) {
    const FourPixels solid = FourPixels{} + framebuffer::pixel(colour.red(), colour.green(), colour.blue());
    const FourPixels opacity = FourPixels{} + colour.alpha * 0x10001U;
    return scaled(solid, opacity, opacity);
}

// Each pixel of `to` becomes `change(from's, its own)`. Where `from` is clear, as most of a ring or a letter
// is, it is passed over.
void change_pixels(PixelRows to, PixelRows from, int w, int h, auto change) {
    for (int y = 0; y < h; ++y) {
        std::uint32_t* const out = to.from(0, y).first;
        const std::uint32_t* const in = from.from(0, y).first;
        int x = 0;
        for (; x + 4 <= w; x += 4) {
            if (const FourPixels top = four_at(in + x); !is_zero(top)) {
                const FourPixels result = change(top, four_at(out + x));
                std::memcpy(out + x, &result, sizeof result);
            }
        }
        for (; x < w; ++x) {
            if (in[x] != 0) {
                out[x] = change(FourPixels{in[x]}, FourPixels{out[x]})[0];
            }
        }
    }
}

// Each pixel becomes `change(itself)`.
void change_pixels(PixelRows rows, int w, int h, auto change) {
    for (int y = 0; y < h; ++y) {
        std::uint32_t* const row = rows.from(0, y).first;
        int x = 0;
        for (; x + 4 <= w; x += 4) {
            const FourPixels result = change(four_at(row + x));
            std::memcpy(row + x, &result, sizeof result);
        }
        for (; x < w; ++x) {
            row[x] = change(FourPixels{row[x]})[0];
        }
    }
}

} // namespace

bool is_opaque(SDL_Surface& surface) {
    SDL_BlendMode mode{};
    SDL_GetSurfaceBlendMode(&surface, &mode);
    return mode == SDL_BLENDMODE_NONE;
}

Surface premultiplied(Surface surface) {
    const bool opaque = is_opaque(*surface);
    if (surface->format->format != framebuffer::format) {
        surface.reset(checked(SDL_ConvertSurfaceFormat(surface.get(), framebuffer::format, 0), "no memory"));
    }
    change_pixels(rows_of(*surface), surface->w, surface->h, [opaque](FourPixels pixels) {
        const FourPixels opacity = pixels >> 24 | pixels >> 24 << 16;
        return opaque ? pixels | full_opacity : scaled(pixels | full_opacity, opacity, opacity);
    });
    return surface;
}

PixelRows rows_of(const SDL_Surface& surface) {
    return {static_cast<std::uint32_t*>(surface.pixels), surface.pitch / 4};
}

void copy_pixels(PixelRows to, PixelRows from, int w, int h) {
    for (int y = 0; y < h; ++y) {
        std::copy_n(from.from(0, y).first, w, to.from(0, y).first);
    }
}

void blend_pixels(PixelRows to, PixelRows from, int w, int h, Colour tint) {
    if (tint == Colour{}) {
        change_pixels(to, from, w, h, [](FourPixels top, FourPixels under) { return over(top, under); });
        return;
    }
    const FourPixels factors = premultiplied(tint);
    const FourPixels even = factors & even_channels;
    const FourPixels odd = factors >> 8 & even_channels;
    change_pixels(to, from, w, h,
                  [=](FourPixels top, FourPixels under) { return over(scaled(top, even, odd), under); });
}

void fill_pixels(PixelRows to, int w, int h, Colour colour) {
    const FourPixels top = premultiplied(colour);
    if (colour.alpha == 255) {
        change_pixels(to, w, h, [top](FourPixels /*under*/) { return top; });
    } else {
        change_pixels(to, w, h, [top](FourPixels under) { return over(top, under); });
    }
}

} // namespace ochimono::platform
