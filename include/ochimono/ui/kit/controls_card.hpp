#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// The controls that a mode is played with by one player.
store::Scheme scheme_of(const game::Mode& mode);

/// A seat's keys when two people share the keyboard.
store::Scheme scheme_of_seat(int seat, game::Controls controls = game::Controls::piece);

/// How a mode is played by touch. The drill of finesse is about presses, so it always has buttons.
game::TouchPlay touch_play(const store::Settings& settings, const game::Mode& mode);

/// The choice that remembers which gestures have been taught.
inline constexpr const char* gestures_known = "touch.gestures_known";

/// The drawing on one of Tetris's touch buttons.
std::string_view button_art(Action action);

/// As `view::draw_key`, for the gesture or the touch button of an action of Tetris.
Box draw_touch_key(Painter& painter, const Shell& shell, const game::Mode& mode, Action action, Vec at,
                   view::Align align = view::Align::left);

/// What an action is called on screen.
std::string action_label(store::Scheme scheme, std::string_view action);

/// The action that a button has in a scheme, if any.
std::optional<Action> action_of(const store::Settings& settings, store::Scheme scheme,
                                const std::string& button);

/// The buttons of `action` in the scheme `game`, less any that also steer in this mode: a player's own
/// controls come before a shortcut that throws a game away. `shared` says that two people have the keyboard.
store::Buttons spare_buttons(const store::Settings& settings, std::string_view action, const game::Mode& mode,
                             bool shared = false);

inline store::Buttons retry_buttons(const store::Settings& settings, const game::Mode& mode,
                                    bool shared = false) {
    return spare_buttons(settings, "retry", mode, shared);
}

/// The keys of two players who share a keyboard, side by side.
void draw_shared_controls(Painter& painter, Box area, const Shell& shell, const game::Mode& mode,
                          const game::Setup& setup);

/// Lists a game's actions with their keys, or as a pad or touch has them if that is in use.
void draw_controls(Painter& painter, Box area, const Shell& shell, const game::Mode& mode,
                   const game::Setup& setup = {});

} // namespace ochimono::ui
