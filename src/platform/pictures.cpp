#include "ochimono/platform/pictures.hpp"

#include "ochimono/platform/system.hpp"
#include "raster.hpp"

#include <SDL_ttf.h>

#include <array>
#include <map>
#include <unordered_map>

namespace ochimono::platform {
namespace {

enum Sort : std::uint8_t { art_sort = 1, svg_sort, disc_sort, backdrop_sort, text_sort };

std::uint64_t id_of(std::string_view text, std::initializer_list<std::int64_t> numbers) {
    std::uint64_t id = std::hash<std::string_view>{}(text);
    for (const std::int64_t number : numbers) {
        id = (id ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15;
        id ^= id >> 29;
    }
    return id;
}

// M PLUS 2 has Latin and Japanese. The letters of other keyboards, U+0340 to U+07FF, need another font.
std::string_view font_file(std::string_view utf8, Weight weight) {
    constexpr std::array files{"fonts/Mplus2-Medium.otf", "fonts/Mplus2-ExtraBold.otf",
                               "fonts/Mplus2-Black.otf"};
    constexpr std::string_view other_alphabets = "fonts/DejaVuSans-Bold.ttf";
    const bool is_foreign =
        std::ranges::any_of(utf8, [](unsigned char byte) { return byte >= 0xCD && byte <= 0xDF; });
    return is_foreign && !asset_names(other_alphabets).empty() ? other_alphabets
                                                               : files[static_cast<std::size_t>(weight)];
}

struct FontLibrary {
    FontLibrary() {
        if (TTF_Init() != 0) {
            fail("cannot start the font library");
        }
    }
    ~FontLibrary() { TTF_Quit(); }
    FontLibrary(const FontLibrary&) = delete;
    FontLibrary& operator=(const FontLibrary&) = delete;
};

} // namespace

struct Pictures::Cache {
    struct Entry {
        Owned<SDL_Texture, SDL_DestroyTexture> texture;
        Picture picture;
        std::int64_t used_in = 0;

        [[nodiscard]] std::size_t bytes() const { return std::size_t{4} * picture.w * picture.h + 256; }
    };

    template <class Rasterise>
    Picture& get(std::uint64_t id, Rasterise rasterise) {
        auto found = entries.find(id);
        if (found == entries.end()) {
            Entry entry;
            if (const Surface surface = rasterise()) { // text with no width has none
                entry.texture.reset(SDL_CreateTextureFromSurface(renderer, surface.get()));
                entry.picture = {entry.texture.get(), id, surface->w, surface->h};
            }
            bytes += entry.bytes();
            found = entries.emplace(id, std::move(entry)).first;
        }
        found->second.used_in = frame;
        return found->second.picture;
    }

    // One font for each size: changing a font's size empties its glyph cache.
    TTF_Font* font(std::string_view utf8, Weight weight, int size) {
        const std::string_view file = font_file(utf8, weight);
        auto& found = fonts[{file, size}];
        if (!found) {
            const std::string path = asset_path(file);
            found.reset(checked(TTF_OpenFont(path.c_str(), std::max(size, 1)), path));
            TTF_SetFontHinting(found.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        }
        return found.get();
    }

    SDL_Renderer* renderer = nullptr;
    FontLibrary library;
    std::map<std::pair<std::string_view, int>, Owned<TTF_Font, TTF_CloseFont>> fonts;
    std::unordered_map<std::uint64_t, Entry> entries;
    std::unordered_map<std::uint64_t, Surface> drawings; // art before fading
    std::unordered_map<std::uint64_t, int> widths;
    std::size_t bytes = 0;
    std::int64_t frame = 0;
};

Pictures::Pictures(SDL_Renderer* renderer) : cache_(std::make_unique<Cache>()) {
    cache_->renderer = renderer;
}

Pictures::~Pictures() = default;

// Without a GPU, fading a picture as it is drawn takes ten times as long as drawing a faded copy.
Picture Pictures::art(std::string_view name, Colour colour, int size) {
    constexpr int opacity_step = 17;
    const int alpha = (colour.alpha + opacity_step / 2) / opacity_step * opacity_step;
    if (alpha == 0) {
        return {};
    }
    return cache_->get(id_of(name, {art_sort, colour.rgb, size, alpha}), [&] {
        Surface& drawing = cache_->drawings[id_of(name, {colour.rgb, size})];
        if (!drawing) {
            drawing = rasterise_art(name, colour, size);
        }
        return faded_copy(*drawing, alpha);
    });
}

Picture Pictures::svg(std::string_view markup, int w, int h) {
    return cache_->get(id_of(markup, {svg_sort, w, h}), [&] { return rasterise_svg(markup, w, h); });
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
    Picture& picture = cache_->get(id_of(utf8, {text_sort, static_cast<int>(weight), size}), [&] {
        return Surface(TTF_RenderUTF8_Blended(cache_->font(utf8, weight, size), std::string(utf8).c_str(),
                                              {255, 255, 255, 255}));
    });
    if (picture.baseline == 0) {
        picture.baseline = TTF_FontAscent(cache_->font(utf8, weight, size));
    }
    return picture;
}

int Pictures::text_width(std::string_view utf8, Weight weight, int size) {
    const auto [found, is_new] = cache_->widths.try_emplace(id_of(utf8, {static_cast<int>(weight), size}), 0);
    if (is_new) {
        TTF_SizeUTF8(cache_->font(utf8, weight, size), std::string(utf8).c_str(), &found->second, nullptr);
    }
    return found->second;
}

bool Pictures::has_glyph(char32_t character) {
    return TTF_GlyphIsProvided32(cache_->font({}, Weight::regular, 16), character) != 0;
}

void Pictures::end_frame(std::size_t budget) {
    if (cache_->bytes > budget) {
        cache_->drawings.clear();
        std::erase_if(cache_->entries, [&](const auto& item) {
            const bool stale = item.second.used_in != cache_->frame;
            cache_->bytes -= stale ? item.second.bytes() : 0;
            return stale;
        });
    }
    constexpr std::size_t most_widths = 10'000;
    constexpr std::size_t most_fonts = 40;
    if (cache_->widths.size() > most_widths) {
        cache_->widths.clear();
    }
    if (cache_->fonts.size() > most_fonts) {
        cache_->fonts.clear();
    }
    ++cache_->frame;
}

} // namespace ochimono::platform
