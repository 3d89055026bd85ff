#include "ochimono/platform/pictures.hpp"

#include "blend.hpp"
#include "fonts.hpp"
#include "raster.hpp"

#include <unordered_map>

namespace ochimono::platform {
namespace {

enum Sort : std::uint8_t {
    art_sort = 1,
    svg_sort,
    disc_sort,
    backdrop_sort,
    text_sort,
    square_sort,
    scenery_sort
};

std::uint64_t id_of(std::string_view text, std::initializer_list<std::int64_t> numbers) {
    std::uint64_t id = std::hash<std::string_view>{}(text);
    for (const std::int64_t number : numbers) {
        id = (id ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15;
        id ^= id >> 29;
    }
    return id;
}

std::uint64_t scenery_id(std::string_view name, Colour colour, PixelRect band, int height) {
    return id_of(name, {scenery_sort, colour.rgb, band.y, band.w, band.h, height});
}

} // namespace

struct Pictures::Cache {
    struct Entry {
        Owned<SDL_Texture, SDL_DestroyTexture> texture;
        Surface surface;
        Picture picture;
        std::int64_t used_in = 0;

        [[nodiscard]] std::size_t bytes() const { return std::size_t{4} * picture.w * picture.h + 256; }
    };

    template <class Rasterise>
    Picture& get(std::uint64_t id, Rasterise rasterise) {
        auto found = entries.find(id);
        if (found == entries.end()) {
            Entry entry;
            if (Surface surface = rasterise()) { // text with no width has none
                entry.picture = {.id = id, .w = surface->w, .h = surface->h, .opaque = is_opaque(*surface)};
                if (renderer != nullptr) {
                    entry.texture.reset(SDL_CreateTextureFromSurface(renderer, surface.get()));
                } else {
                    entry.surface = premultiplied(std::move(surface));
                }
                entry.picture.texture = entry.texture.get();
                entry.picture.surface = entry.surface.get();
            }
            bytes += entry.bytes();
            found = entries.emplace(id, std::move(entry)).first;
        }
        found->second.used_in = frame;
        return found->second.picture;
    }

    SDL_Renderer* renderer = nullptr;
    Fonts fonts;
    std::unordered_map<std::uint64_t, Entry> entries;
    std::unordered_map<std::uint64_t, int> widths;
    std::size_t bytes = 0;
    std::int64_t frame = 0;
};

Pictures::Pictures(SDL_Renderer* renderer) : cache_(std::make_unique<Cache>()) {
    cache_->renderer = renderer;
}

Pictures::~Pictures() = default;

Picture Pictures::art(std::string_view name, Colour colour, int size) {
    return cache_->get(id_of(name, {art_sort, colour.rgb, size}),
                       [&] { return rasterise_art(name, colour, size); });
}

Picture Pictures::svg(std::string_view markup, int w, int h) {
    return cache_->get(id_of(markup, {svg_sort, w, h}), [&] { return rasterise_svg(markup, w, h); });
}

Picture Pictures::square_of(const Image& strip, int index, int size) {
    return cache_->get(id_of({}, {square_sort, static_cast<std::int64_t>(strip.id), index, size}),
                       [&] { return rasterise_square(strip, index, size); });
}

Picture Pictures::scenery(std::string_view name, Colour colour, PixelRect band, int height) {
    return cache_->get(scenery_id(name, colour, band, height),
                       [&] { return rasterise_scenery(name, colour, band, height); });
}

bool Pictures::has_scenery(std::string_view name, Colour colour, PixelRect band, int height) const {
    return cache_->entries.contains(scenery_id(name, colour, band, height));
}

Picture Pictures::disc(int radius, int stroke) {
    return cache_->get(id_of({}, {disc_sort, radius, stroke}),
                       [&] { return rasterise_disc(radius, stroke); });
}

Picture Pictures::backdrop(int w, int h, Colour centre, Colour edge) {
    return cache_->get(id_of({}, {backdrop_sort, w, h, centre.rgb, edge.rgb}),
                       [&] { return rasterise_backdrop(w, h, centre, edge); });
}

Picture Pictures::text(std::string_view utf8, Weight weight, int size) {
    Fonts& fonts = cache_->fonts;
    Picture& picture =
        cache_->get(id_of(utf8, {text_sort, static_cast<int>(weight), size, fonts.generation()}),
                    [&] { return fonts.rasterise(utf8, weight, size); });
    if (picture.baseline == 0) {
        picture.baseline = fonts.baseline(weight, size);
    }
    return picture;
}

int Pictures::text_width(std::string_view utf8, Weight weight, int size) {
    Fonts& fonts = cache_->fonts;
    const auto [found, is_new] =
        cache_->widths.try_emplace(id_of(utf8, {static_cast<int>(weight), size, fonts.generation()}), 0);
    if (is_new) {
        found->second = fonts.width(utf8, weight, size);
    }
    return found->second;
}

bool Pictures::has_glyph(char32_t character) {
    return cache_->fonts.has_glyph(character);
}

void Pictures::end_frame(std::size_t budget) {
    if (cache_->bytes > budget) {
        std::erase_if(cache_->entries, [&](const auto& item) {
            const bool stale = item.second.used_in != cache_->frame;
            cache_->bytes -= stale ? item.second.bytes() : 0;
            return stale;
        });
    }
    constexpr std::size_t most_widths = 10'000;
    if (cache_->widths.size() > most_widths) {
        cache_->widths.clear();
    }
    cache_->fonts.end_frame();
    ++cache_->frame;
}

} // namespace ochimono::platform
