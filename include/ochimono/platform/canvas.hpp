#pragma once

#include "ochimono/platform/pictures.hpp"

#include <vector>

struct SDL_Window;

namespace ochimono::platform {

/// Collects a frame as a list of sprites, and shows it only when it is whole. Comparing the list with the
/// last one tells what has changed, so that screens simply draw everything and a still picture costs nothing.
class Canvas {
  public:
    /// Without a GPU, only the changed parts of `window` are drawn and sent.
    Canvas(SDL_Window* window, SDL_Renderer* renderer, bool gpu);

    [[nodiscard]] int width() const { return whole_.w; }
    [[nodiscard]] int height() const { return whole_.h; }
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
        bool opaque = false;

        auto operator<=>(const Sprite&) const = default;
    };

    [[nodiscard]] std::vector<PixelRect> changed_areas() const;
    void paint(const PixelRect& area);

    SDL_Window* window_;
    SDL_Renderer* renderer_;
    bool gpu_;
    PixelRect whole_;
    Pictures pictures_;
    std::vector<Sprite> sprites_;
    std::vector<SDL_Texture*> textures_; // one for each of `sprites_`
    std::vector<Sprite> shown_;
};

} // namespace ochimono::platform
