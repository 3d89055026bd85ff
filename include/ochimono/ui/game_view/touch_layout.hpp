#pragma once

#include "ochimono/play/touch_buttons.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// Where a window has the buttons of Tetris: a diamond of four under each thumb, as the player has moved
/// them. It measures in points from the window's top left, since a thumb is the same size in every window.
class TouchLayout {
  public:
    using Places = std::vector<play::TouchButtons::Place>;

    TouchLayout() = default;
    TouchLayout(Box window, float units_a_point) : window_(window), units_a_point_(units_a_point) {}

    [[nodiscard]] Point to_points(Vec at) const;
    [[nodiscard]] Point size() const { return to_points({window_.right(), window_.bottom()}); }

    [[nodiscard]] Places places(const store::Settings& settings, std::span<const Action> actions) const;

    /// Changes the settings so that a button has its middle there.
    void move(store::Settings& settings, Action action, Point to) const;

    void draw(Painter& painter, const play::TouchButtons::Place& place, bool is_down) const;

  private:
    [[nodiscard]] bool is_upright() const { return window_.h > window_.w; }
    [[nodiscard]] int scaled(int points) const;
    [[nodiscard]] Point usual_place(Action action) const;
    [[nodiscard]] Point within_window(Point middle) const;

    Box window_;
    float units_a_point_ = 1;
};

} // namespace ochimono::ui
