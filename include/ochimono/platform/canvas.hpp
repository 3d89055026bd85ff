#pragma once

#include "ochimono/platform/pictures.hpp"

#include <span>
#include <vector>

struct SDL_Window;

namespace ochimono::platform {

/// Collects a frame as a list of sprites, and shows it only when it is whole. Comparing the list with the
/// last one tells what has changed, so that screens simply draw everything and a still picture costs nothing.
class Canvas {
  public:
    /// Without a GPU there is no `renderer`, and only the changed parts of `window` are drawn and sent.
    Canvas(SDL_Window* window, SDL_Renderer* renderer);

    [[nodiscard]] int width() const { return whole_.w; }
    [[nodiscard]] int height() const { return whole_.h; }
    [[nodiscard]] bool fits_window() const;
    Pictures& pictures() { return pictures_; }

    void fill(PixelRect where, Colour colour);
    void draw(const Picture& picture, int x, int y, Colour tint);
    void draw(const Picture& picture, PixelRect part, int x, int y, Colour tint);

    /// Ends the frame. False if it was the same as the last, and nothing was drawn.
    bool present();

    /// The window has lost its picture, so the next frame is drawn in full.
    void forget() { shown_.clear(); }

  private:
    struct Sprite {
        std::uint64_t picture; // 0 for a plain fill
        PixelRect where;
        int from_x;
        int from_y;
        Colour tint;
        bool opaque; // it hides all that is under it

        auto operator<=>(const Sprite&) const = default;
    };

    [[nodiscard]] std::vector<PixelRect> changed_areas() const;
    void paint_with_gpu();
    void paint_without_gpu(const PixelRect& area);
    void paint_strip(const PixelRect& strip, std::span<const std::size_t> candidates);

    SDL_Window* window_;
    SDL_Renderer* renderer_;
    PixelRect whole_;
    Pictures pictures_;
    std::vector<Sprite> sprites_;
    std::vector<Picture> sources_; // one for each of `sprites_`
    std::vector<Sprite> shown_;
    std::vector<std::uint32_t> strip_;
};

} // namespace ochimono::platform
