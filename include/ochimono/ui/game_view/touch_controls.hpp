#pragma once

#include "ochimono/play/playable.hpp"
#include "ochimono/play/touch_balls.hpp"
#include "ochimono/ui/game_view/touch_layout.hpp"

namespace ochimono::ui {

/// The part of a `GameView` that fingers meet. It hands each to the recogniser that the game and the settings
/// call for, and draws what they touch.
class TouchControls {
  public:
    /// The seat that is played by touch, and its field as last drawn, which may be empty.
    struct Seat {
        int number = 0;
        Box field{};
    };

    explicit TouchControls(Shell& shell) : shell_(&shell) {}

    void handle(play::Playable& game, const Seat& seat, const Signal& finger);
    void draw(Painter& painter, const play::Playable& game, const Seat& seat);

    /// The fingers that are down now start nothing more.
    void forget();

  private:
    void handle_balls(play::Playable& game, const Seat& seat, const Signal& finger);
    void handle_gestures(play::Playable& game, int seat, const play::Touch& touch);
    void handle_buttons(play::Playable& game, int seat, const play::Touch& touch);
    [[nodiscard]] TouchLayout::Places places(const play::Playable& game) const;
    void draw_chosen_ball(Painter& painter, const drops::Drops& game, Box field) const;

    Shell* shell_;
    TouchLayout layout_;
    play::Gestures gestures_;
    play::TouchButtons buttons_;
    play::BallTouch balls_;
};

} // namespace ochimono::ui
