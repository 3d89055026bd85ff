#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/ui/games.hpp"
#include "ochimono/view/versus_renderer.hpp"

namespace ochimono::ui {

/// Chooses the opponent and the length of a match, and remembers them.
std::unique_ptr<Screen> versus_setup_screen(Shell& shell);

/// What that screen last chose. `chosen_cpu` is the level, or 0 for two players.
int chosen_level(Shell& shell);
int chosen_cpu(Shell& shell);
int chosen_rounds(Shell& shell);

/// Notes a win, for that screen to show.
void note_cpu_beaten(Shell& shell, int level);

/// Plays a match against the set-up's opponent, or the one last chosen if that is unknown or not at hand.
std::unique_ptr<Screen> versus_screen(Shell& shell, GameRequest request);

/// Both sides' figures. `again` is what Play again starts.
std::unique_ptr<Screen> versus_results_screen(Shell& shell, game::Session session, GameRequest again);

/// Empty for a person, who is "Player 2".
std::string name_of(const game::Opponent& opponent);

view::PlayerNames names_of(const game::Opponent& opponent);

/// The keys of two players who share a keyboard, side by side.
void draw_shared_controls(Painter& painter, Box area, const Shell& shell);

} // namespace ochimono::ui
