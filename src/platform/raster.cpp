#include "raster.hpp"

#include "framebuffer.hpp"
#include "ochimono/platform/system.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace ochimono::platform {
namespace {

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

std::string read_art(std::string_view name, Colour colour) {
    const std::string path = asset_path(fmt::format("art/{}.svg", name));
    const Owned<void, SDL_free> file(checked(SDL_LoadFile(path.c_str(), nullptr), path));
    std::string markup = static_cast<const char*>(file.get());
    replace_all(markup, "currentColor", fmt::format("#{:06x}", colour.rgb));
    return markup;
}

// Each pixel counts by its opacity, so that the hidden colour of a clear one does not leak.
std::uint32_t mean_colour(const Image& image, PixelRect area) {
    std::uint32_t opacity = 0;
    std::array<std::uint32_t, 3> channels{};
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (const std::uint32_t pixel : std::span(image.pixels).subspan(y * image.w + area.x, area.w)) {
            opacity += pixel >> 24;
            for (std::size_t channel = 0; channel < channels.size(); ++channel) {
                channels[channel] += (pixel >> 8 * channel & 255) * (pixel >> 24);
            }
        }
    }
    if (opacity == 0) {
        return 0;
    }
    return opacity / (area.w * area.h) << 24 | channels[2] / opacity << 16 | channels[1] / opacity << 8 |
           channels[0] / opacity;
}

// It is then copied and not blended, and hides what is under it from being drawn at all.
Surface made_opaque(Surface surface) {
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
    return surface;
}

} // namespace

Surface rasterise_svg(std::string_view markup, int w, int h) {
    const Owned<SDL_RWops, SDL_RWclose> source(
        SDL_RWFromConstMem(markup.data(), static_cast<int>(markup.size())));
    return Surface(source ? IMG_LoadSizedSVG_RW(source.get(), w, h) : nullptr);
}

Surface rasterise_art(std::string_view name, Colour colour, int size) {
    return Surface(checked(rasterise_svg(read_art(name, colour), size, size).release(), std::string(name)));
}

Surface rasterise_scenery(std::string_view name, Colour colour, PixelRect band, int height) {
    const double scale = band.w / 1280.0;
    const auto transform = [&](double top, double down) {
        return fmt::format(R"svg(transform="translate(0 {}) scale({} {})")svg", top - band.y, scale, down);
    };
    std::string markup = read_art(name, colour);
    markup.replace(0, markup.find('>'), fmt::format(R"(<svg width="{}" height="{}")", band.w, band.h));
    replace_all(markup, R"(id="wash")", transform(0, height / 720.0));
    replace_all(markup, R"(id="top")", transform(0, scale));
    replace_all(markup, R"(id="bottom")", transform(height - 720 * scale, scale));
    return made_opaque(Surface(checked(rasterise_svg(markup, band.w, band.h).release(), std::string(name))));
}

// SDL's own scaling either blurs small pixel art or drops the fine lines of a large picture.
Surface rasterise_square(const Image& strip, int index, int size) {
    Surface surface(
        checked(SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_ARGB8888), "no memory"));
    auto* pixel = static_cast<std::uint32_t*>(surface->pixels);
    const auto edge = [&](int at) { return at * strip.h / size; };
    const auto length = [&](int at) { return std::max(1, edge(at + 1) - edge(at)); };
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            *pixel++ = mean_colour(strip, {index * strip.h + edge(x), edge(y), length(x), length(y)});
        }
    }
    return surface;
}

Surface rasterise_disc(int radius, int stroke) {
    const std::string paint =
        stroke > 0 ? fmt::format(R"(fill="none" stroke="#fff" stroke-width="{}")", stroke) : R"(fill="#fff")";
    return rasterise_svg(
        fmt::format(R"(<svg width="{0}" height="{0}"><circle cx="{1}" cy="{1}" r="{2}" {3}/></svg>)",
                    2 * radius, radius, radius - stroke / 2.0, paint),
        2 * radius, 2 * radius);
}

// Drawn here and not as SVG, which takes ten times as long at this size and leaves bands in a dark gradient.
Surface rasterise_backdrop(int w, int h, Colour centre, Colour edge) {
    constexpr int shades = 2048;
    constexpr std::array dither{0.125F, 0.625F, 0.875F, 0.375F};
    std::vector<std::array<std::uint32_t, dither.size()>> ramp(shades);
    for (int shade = 0; shade < shades; ++shade) {
        const float t = std::pow(static_cast<float>(shade) / shades, 0.5F); // a shade is a squared distance
        for (std::size_t phase = 0; phase < dither.size(); ++phase) {
            const auto mix = [&](float from, float to) {
                return static_cast<std::uint32_t>(std::lerp(from, to, t) + dither[phase]);
            };
            ramp[shade][phase] =
                framebuffer::pixel(mix(centre.red(), edge.red()), mix(centre.green(), edge.green()),
                                   mix(centre.blue(), edge.blue()));
        }
    }
    const auto share = [](int at, int length, float middle, float reach) {
        const float distance = (static_cast<float>(at) / static_cast<float>(length) - middle) / reach;
        return static_cast<int>(distance * distance * shades);
    };
    std::vector<int> across(w);
    for (int x = 0; x < w; ++x) {
        across[x] = share(x, w, 0.5F, 0.9F);
    }
    Surface surface(checked(SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, framebuffer::format), "no memory"));
    for (int y = 0; y < h; ++y) {
        auto* row = static_cast<std::uint32_t*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch / 4;
        const int down = share(y, h, 0.14F, 1.0F);
        for (int x = 0; x < w; ++x) {
            row[x] = ramp[std::min(across[x] + down, shades - 1)][(y & 1) * 2 + (x & 1)];
        }
    }
    return made_opaque(std::move(surface));
}

} // namespace ochimono::platform
