#pragma once

#include "ochimono/platform/image.hpp"
#include "ochimono/platform/pixels.hpp"

#include <memory>
#include <string_view>

struct SDL_Renderer;
struct SDL_Surface; // NOLINT(readability-identifier-naming): it is SDL's
struct SDL_Texture;

namespace ochimono::platform {

/// Good until the end of the frame. It has a texture where there is a GPU, and a surface where there is none.
struct Picture {
    SDL_Texture* texture = nullptr;
    const SDL_Surface* surface = nullptr;
    std::uint64_t id = 0; ///< the same whenever the pixels are
    int w = 0;
    int h = 0;
    int baseline = 0; ///< text only
    bool opaque = false;
};

/// Art and text, rasterised at the size shown and kept for later frames. What is to be tinted is white.
class Pictures {
  public:
    /// Without a GPU there is no `renderer`.
    explicit Pictures(SDL_Renderer* renderer);
    ~Pictures();
    Pictures(const Pictures&) = delete;
    Pictures& operator=(const Pictures&) = delete;

    /// The square drawing `art/NAME.svg`, with the hue of `colour` for its `currentColor`.
    Picture art(std::string_view name, Colour colour, int size);
    Picture svg(std::string_view markup, int w, int h);

    /// One of the squares that a wide image is a row of.
    Picture square_of(const Image& strip, int index, int size);

    /// The rows `band` of the opaque drawing `art/NAME.svg`, fitted to a window `height` pixels high. The
    /// drawing is 1280 by 720. Its group "wash" is stretched over the window, and its groups "top" and
    /// "bottom" keep their shape and their edge.
    Picture scenery(std::string_view name, Colour colour, PixelRect band, int height);
    /// Whether `scenery` has that band at hand.
    [[nodiscard]] bool has_scenery(std::string_view name, Colour colour, PixelRect band, int height) const;

    /// A white circle; a ring if `stroke` is above 0. Its quarters are the corners of rounded boxes.
    Picture disc(int radius, int stroke);

    /// An opaque glow from `centre`, near the top, to `edge`.
    Picture backdrop(int w, int h, Colour centre, Colour edge);

    Picture text(std::string_view utf8, Weight weight, int size);
    int text_width(std::string_view utf8, Weight weight, int size);
    bool has_glyph(char32_t character);

    /// Lets go of what this frame did not use, if more than `budget` bytes are held.
    void end_frame(std::size_t budget);

  private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace ochimono::platform
