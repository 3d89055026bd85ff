#pragma once

#include "ochimono/core/time.hpp"
#include "ochimono/platform/canvas.hpp"
#include "ochimono/view/geometry.hpp"
#include "ochimono/view/theme.hpp"
#include "ochimono/view/words.hpp"

namespace ochimono::view {

/// The settings that change the picture.
struct Look {
    bool ghost = true;
    bool slide_preview = true;
    bool landing_aid = false;
    bool reduced_motion = false;
    bool patterns = false;
    bool high_contrast = false;
};

/// How layout units fall on a window's pixels. A wide screen is 960 to 1280 by 720 units, and a tall one 720
/// by 1080 to 1280; either is centred in what is left.
struct Viewport {
    Box screen;
    float scale = 1;
    Vec origin; ///< in pixels

    static Viewport fitted(int width, int height);
    [[nodiscard]] Vec to_units(Vec pixel) const {
        return {(pixel.x - origin.x) / scale, (pixel.y - origin.y) / scale};
    }
};

/// A piece of text as it was laid out, for the test that nothing overflows.
struct DrawnText {
    std::string text;
    Box box;
    float squeeze; ///< 1 if it fitted at its own size
};

/// Draws one frame in layout units.
class Painter {
  public:
    static constexpr float unlimited = 10'000;

    Painter(platform::Canvas& canvas, const Look& look, Tick now, std::vector<DrawnText>* log = nullptr);

    [[nodiscard]] Box screen() const { return viewport_.screen; }
    [[nodiscard]] bool tall() const { return screen().h > screen().w; }
    [[nodiscard]] const Look& look() const { return look_; }

    /// The clock that animations follow. It never drives a rule.
    [[nodiscard]] Tick now() const { return now_; }

    /// The nearest length, no longer, that is a whole number of pixels: for grids whose cells must all be
    /// alike.
    [[nodiscard]] float whole_pixels(float length) const;

    /// Asks for another frame soon, or by a given time. Without this the loop sleeps until something happens.
    void keep_moving() { redraw_at(now_); }
    void redraw_at(Tick time) { next_frame_ = std::min(next_frame_, time); }
    [[nodiscard]] Tick next_frame() const { return next_frame_; }

    /// Fades and moves everything drawn from now on.
    void set_layer(float opacity, Vec offset = {});

    /// A painter that draws smaller by `factor`, from the top, which leaves room below a whole picture. Its
    /// screen is as many units high as this one's. Pass its `next_frame` on afterwards.
    [[nodiscard]] Painter shrunk(float factor) const;

    void backdrop();

    /// Dims the whole window.
    void veil(Colour colour);

    void fill(Box box, Colour colour);
    void rounded(Box box, float radius, Colour colour);
    void outline(Box box, float radius, float thickness, Colour colour);

    /// Draws `art/NAME.svg` as a square as wide as `box`. `colour` is for the drawings that take one.
    void art(std::string_view name, Box box, Colour colour = colour::white);

    /// Draws SVG elements whose coordinates are layout units from the top left of `box`. It is rasterised
    /// again whenever `elements` changes, so it is for plots and not for things that move.
    void svg(std::string_view elements, Box box);

    /// `at.y` is the middle of the capitals. Text wider than `room` is made smaller. Gives the place that it
    /// took.
    Box text(std::string_view utf8, Vec at, const TextStyle& style, float room = unlimited);
    float width_of(std::string_view utf8, const TextStyle& style);

    /// Breaks text into lines no wider than `room`.
    std::vector<std::string> wrap(std::string_view utf8, const TextStyle& style, float room);

    /// `at.y` is the middle of the first line. Gives the height taken.
    float paragraph(std::string_view utf8, Vec at, const TextStyle& style, float room);
    static float line_height(const TextStyle& style) { return style.size * 1.5F; }

  private:
    [[nodiscard]] int pixels(float length) const;
    [[nodiscard]] platform::PixelRect place(Box box) const;
    [[nodiscard]] Colour paint(Colour colour) const;
    void corners(const platform::Picture& disc, platform::PixelRect rect, Colour colour);
    int pixel_width(std::string_view utf8, const TextStyle& style, int size);
    int advance(std::string_view character, const TextStyle& style, int size);

    platform::Canvas& canvas_;
    Look look_;
    Tick now_;
    Tick next_frame_;
    std::vector<DrawnText>* log_;
    Viewport viewport_;
    float shrunk_by_ = 1;
    float opacity_ = 1;
    Vec offset_;
};

} // namespace ochimono::view
