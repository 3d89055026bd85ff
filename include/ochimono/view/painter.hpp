#pragma once

#include "ochimono/core/looks.hpp"
#include "ochimono/core/time.hpp"
#include "ochimono/platform/canvas.hpp"
#include "ochimono/view/geometry.hpp"
#include "ochimono/view/theme.hpp"
#include "ochimono/view/words.hpp"

namespace ochimono::view {

/// What a game that is played by touch wants kept clear for the hands: under it, or on its side beside it.
enum class HandRoom : std::uint8_t {
    none,
    gestures, ///< whatever the window can spare
    buttons,  ///< Upright, the picture shrinks if it has to.
};

/// In points. Buttons grow with the window up to this width.
inline constexpr int widest_phone = 400;

/// The settings that change the picture.
struct Look {
    bool ghost = true;
    bool reduced_motion = false;
    bool patterns = false;
    bool high_contrast = false;
    Skin skin = Skin::automatic;
    Grid grid = Grid::dots;
    int ghost_strength = 60; ///< percent
    int board_size = 100;    ///< percent
    bool backdrops = true;
    bool more_figures = false;
    const platform::Image* own_skin = nullptr; ///< null if the player has given none
    float touch_scale = 0; ///< The pixels of a point while the player uses touch, and otherwise 0.
    HandRoom hand_room = HandRoom::none;
};

/// The least that a finger can hit.
inline constexpr float points_a_fingertip = 44;

/// How layout units fall on a window's pixels. A wide screen is 960 to 1280 by 720 units, and a tall one 720
/// by 1080 to 1280; either is centred in what is left. By touch, a strip at the bottom or the right is kept
/// for the bar.
struct Viewport {
    Box screen;
    float scale = 1;
    Vec origin;   ///< in pixels
    Box window{}; ///< all but the bar
    Box touch_bar{};
    float fingertip = 0;

    static Viewport fitted(int width, int height, float touch_scale = 0, HandRoom hands = HandRoom::none);

    [[nodiscard]] Vec to_pixels(Vec at) const { return origin + Vec{at.x * scale, at.y * scale}; }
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
    /// All of the window but the touch bar. It may be larger than the screen.
    [[nodiscard]] Box window() const { return viewport_.window; }
    [[nodiscard]] Box touch_bar() const { return viewport_.touch_bar; }
    /// The least size of a target, in units, while the player uses touch. Otherwise 0.
    [[nodiscard]] float fingertip() const { return viewport_.fingertip; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] bool tall() const { return screen().h > screen().w; }
    [[nodiscard]] const Look& look() const { return look_; }

    /// The clock that animations follow. It never drives a rule.
    [[nodiscard]] Tick now() const { return now_; }

    /// The nearest length, no longer, that is a whole number of pixels: for grids whose cells must all be
    /// alike.
    [[nodiscard]] float whole_pixels(float length) const;

    /// The pixels that a box covers.
    [[nodiscard]] platform::PixelRect place(Box box) const;

    /// Asks for another frame soon, or by a given time. Without this the loop sleeps until something happens.
    void keep_moving() { redraw_at(now_); }
    void redraw_at(Tick time) { next_frame_ = std::min(next_frame_, time); }
    [[nodiscard]] Tick next_frame() const { return next_frame_; }

    /// Fades and moves everything drawn from now on.
    void set_layer(float opacity, Vec offset = {});

    /// A painter that draws smaller by `factor`, from the top, which leaves room below a whole picture. Its
    /// screen is as many units high as this one's. Pass its `next_frame` on afterwards.
    [[nodiscard]] Painter shrunk(float factor) const;

    /// A painter whose whole screen is the top left `size` of this one's, drawn smaller by `factor`. Pass its
    /// `next_frame` on afterwards.
    [[nodiscard]] Painter corner(Vec size, float factor) const;

    void backdrop();

    /// Draws one of the `count` level bands of `art/NAME.svg`, which fills the window, counting from the top.
    /// At opacity 0 the band is only made ready.
    void scenery(std::string_view name, Colour colour, int band, int count, float opacity = 1);
    /// Keeps such a picture ready, unseen. Each frame makes one band that is missing.
    void prepare_scenery(std::string_view name, Colour colour, int count);

    /// Dims the whole window.
    void veil(Colour colour);

    void fill(Box box, Colour colour);
    void rounded(Box box, float radius, Colour colour);
    void outline(Box box, float radius, float thickness, Colour colour);

    /// Draws `art/NAME.svg` as a square as wide as `box`. `colour` is for the drawings that take one.
    void art(std::string_view name, Box box, Colour colour = colour::white);

    /// As `art`, for one quarter of the square. Each of `across` and `down` is 0 or 1.
    void art_quarter(std::string_view name, Box box, int across, int down, Colour colour);

    /// As `art`, for one of the squares that a wide image is a row of.
    void square_of(const platform::Image& strip, int index, Box box, float opacity);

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
    [[nodiscard]] int legible_pixels(const TextStyle& style) const;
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
