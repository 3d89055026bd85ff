#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/ui/play/game_screen.hpp"

namespace ochimono::ui {

/// Chooses the game, the opponent and the length of a match, and remembers them.
std::unique_ptr<Screen> versus_setup_screen(Shell& shell);

/// Both sides' figures, and how each round went. `again` is what Play again starts.
std::unique_ptr<Screen> versus_results_screen(Shell& shell, game::Session session, GameRequest again);

} // namespace ochimono::ui
