#pragma once

#include "ochimono/platform/pixels.hpp"
#include "sdl.hpp"

#include <SDL_ttf.h>

#include <map>
#include <set>
#include <string_view>
#include <vector>

namespace ochimono::platform {

/// Sets a line of text, each character in the first font that has it. A font is opened when first needed.
class Fonts {
  public:
    /// White. Null if the text has no width.
    Surface rasterise(std::string_view utf8, Weight weight, int size);
    int width(std::string_view utf8, Weight weight, int size);
    /// From the top of what `rasterise` gives.
    int baseline(Weight weight, int size);
    bool has_glyph(char32_t character);

    /// Changes when a font that was missing has come, since the same text may then look different.
    [[nodiscard]] int generation() const { return generation_; }

    /// Looks again for missing fonts, and closes all if many are open.
    void end_frame();

  private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    /// A part of a line that is all in one font.
    struct Run {
        TTF_Font* font;
        std::string utf8;

        [[nodiscard]] int width() const;
        [[nodiscard]] Surface rasterise() const;
    };

    std::vector<Run> runs(std::string_view utf8, Weight weight, int size);
    TTF_Font* main_font(Weight weight, int size);
    /// Null if no other font has the character either.
    TTF_Font* fallback_for(char32_t character, int size);
    /// Null if the file cannot be read.
    TTF_Font* open(std::string_view file, int size);

    Library library_;
    // One font for each size: changing a font's size empties its glyph cache.
    std::map<std::pair<std::string_view, int>, Owned<TTF_Font, TTF_CloseFont>> open_;
    std::set<std::string_view> missing_;
    int generation_ = 0;
};

} // namespace ochimono::platform
