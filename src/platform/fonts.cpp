#include "fonts.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/platform/system.hpp"

#ifdef __EMSCRIPTEN__
#include "ochimono/os/web/page.hpp"
#endif

#ifdef __linux__
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <array>
#include <limits>

namespace ochimono::platform {
namespace {

/// M PLUS 2 has Latin and Japanese.
constexpr std::array<std::string_view, 3> main_fonts{"fonts/Mplus2-Medium.otf", "fonts/Mplus2-ExtraBold.otf",
                                                     "fonts/Mplus2-Black.otf"};

/// DejaVu has other alphabets and symbols, and WenQuanYi Chinese and Korean. The game runs without either.
constexpr std::array<std::string_view, 2> fallback_fonts{"fonts/DejaVuSans-Bold.ttf",
                                                         "fonts/wqy-microhei.ttc"};

/// Which glyphs a font has is the same at every size.
constexpr int any_size = 16;

bool font_has(TTF_Font* font, char32_t character) {
    return TTF_GlyphIsProvided32(font, character) != 0;
}

bool is_accent(char32_t character) {
    return character >= 0x300 && character <= 0x36F;
}

// FreeType reads a few bytes at a time, and SDL makes system calls of each read: thousands for the title
// alone. Null if the file cannot be read.
SDL_RWops* open_font_file(const std::string& path) {
#ifdef __linux__
    if (const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); file >= 0) {
        const auto size =
            static_cast<int>(std::clamp<off_t>(lseek(file, 0, SEEK_END), 0, std::numeric_limits<int>::max()));
        const void* const bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
        if (bytes != MAP_FAILED) {
            SDL_RWops* const mapped = checked(SDL_RWFromConstMem(bytes, size), path);
            mapped->close = [](SDL_RWops* self) {
                munmap(self->hidden.mem.base, self->hidden.mem.stop - self->hidden.mem.base);
                SDL_FreeRW(self);
                return 0;
            };
            return mapped;
        }
    }
#endif
    return SDL_RWFromFile(path.c_str(), "rb");
}

} // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) {
        fail("cannot start the font library");
    }
}

Fonts::Library::~Library() {
    TTF_Quit();
}

int Fonts::Run::width() const {
    int pixels = 0;
    TTF_SizeUTF8(font, utf8.c_str(), &pixels, nullptr);
    return pixels;
}

Surface Fonts::Run::rasterise() const {
    return Surface(TTF_RenderUTF8_Blended(font, utf8.c_str(), {255, 255, 255, 255}));
}

Surface Fonts::rasterise(std::string_view utf8, Weight weight, int size) {
    TTF_Font* const usual = main_font(weight, size);
    const std::vector<Run> parts = runs(utf8, weight, size);
    if (parts.size() == 1 && parts.front().font == usual) {
        return parts.front().rasterise();
    }
    const int whole_width = width(utf8, weight, size);
    if (whole_width == 0) {
        return nullptr;
    }
    // The main font's line is the tallest, so the others fit on its baseline.
    Surface line(checked(
        SDL_CreateRGBSurfaceWithFormat(0, whole_width, TTF_FontHeight(usual), 32, SDL_PIXELFORMAT_ARGB8888),
        "cannot draw text"));
    int x = 0;
    for (const Run& run : parts) {
        if (const Surface part = run.rasterise()) {
            SDL_Rect where{x, TTF_FontAscent(usual) - TTF_FontAscent(run.font), part->w, part->h};
            SDL_SetSurfaceBlendMode(part.get(), SDL_BLENDMODE_NONE);
            SDL_BlitSurface(part.get(), nullptr, line.get(), &where);
        }
        x += run.width();
    }
    return line;
}

int Fonts::width(std::string_view utf8, Weight weight, int size) {
    int sum = 0;
    for (const Run& run : runs(utf8, weight, size)) {
        sum += run.width();
    }
    return sum;
}

int Fonts::baseline(Weight weight, int size) {
    return TTF_FontAscent(main_font(weight, size));
}

bool Fonts::has_glyph(char32_t character) {
    return font_has(main_font(Weight::regular, any_size), character) ||
           fallback_for(character, any_size) != nullptr;
}

void Fonts::end_frame() {
    const auto has_come = [this](std::string_view file) { return open(file, any_size) != nullptr; };
    if (std::erase_if(missing_, has_come) > 0) {
        ++generation_;
    }
    if (constexpr std::size_t most_open = 40; open_.size() > most_open) {
        open_.clear();
    }
}

std::vector<Fonts::Run> Fonts::runs(std::string_view utf8, Weight weight, int size) {
    TTF_Font* const usual = main_font(weight, size);
    std::vector<Run> parts;
    for (const char32_t character : code_points(utf8)) {
        TTF_Font* font = usual; // which draws a box for what no font has
        if (is_accent(character) && !parts.empty() && font_has(parts.back().font, character)) {
            font = parts.back().font;
        } else if (!font_has(usual, character) && !is_control(character)) {
            TTF_Font* const other = fallback_for(character, size);
            font = other != nullptr ? other : usual;
        }
        if (parts.empty() || parts.back().font != font) {
            parts.push_back({font, ""});
        }
        parts.back().utf8 += utf8_of(character);
    }
    return parts;
}

TTF_Font* Fonts::main_font(Weight weight, int size) {
    const std::string_view file = main_fonts[static_cast<std::size_t>(weight)];
    TTF_Font* const font = open(file, size);
    if (font == nullptr) {
        fail(asset_path(file));
    }
    return font;
}

TTF_Font* Fonts::fallback_for(char32_t character, int size) {
    for (const std::string_view file : fallback_fonts) {
        TTF_Font* const font = missing_.contains(file) ? nullptr : open(file, size);
        if (font == nullptr) {
            missing_.insert(file);
#ifdef __EMSCRIPTEN__
            os::page().call<void>("fetchFonts");
#endif
        } else if (font_has(font, character)) {
            return font;
        }
    }
    return nullptr;
}

TTF_Font* Fonts::open(std::string_view file, int size) {
    auto& font = open_[{file, size}];
    if (!font) {
        SDL_RWops* const source = open_font_file(asset_path(file));
        font.reset(source != nullptr ? TTF_OpenFontRW(source, 1, std::max(size, 1)) : nullptr);
        if (font) {
            TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        }
    }
    return font.get();
}

} // namespace ochimono::platform
