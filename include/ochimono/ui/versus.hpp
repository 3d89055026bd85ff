#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/ui/games.hpp"
#include "ochimono/view/versus_renderer.hpp"

namespace ochimono::ui {

/// Chooses the opponent and the length of a match, and remembers them.
std::unique_ptr<Screen> versus_setup_screen(Shell& shell);

/// What that screen last chose. The level is 0 for two players.
int chosen_cpu(Shell& shell);
int chosen_rounds(Shell& shell);

/// Notes a win, for that screen to show.
void note_cpu_beaten(Shell& shell, int level);

/// Plays a match against the request's opponent.
std::unique_ptr<Screen> versus_screen(Shell& shell, GameRequest request);

/// Both sides' figures. `again` is what Play again starts.
std::unique_ptr<Screen> versus_results_screen(Shell& shell, game::Session session, Opponent opponent,
                                              GameRequest again);

view::PlayerNames names_of(const Opponent& opponent);

/// The keys of two players who share a keyboard, side by side.
void draw_shared_controls(Painter& painter, Box area, const Shell& shell);

} // namespace ochimono::ui
