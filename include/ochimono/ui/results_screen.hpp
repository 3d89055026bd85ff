#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/ui/games.hpp"
#include "ochimono/ui/standing.hpp"

namespace ochimono::ui {

/// The figures of a game that has ended. `again` is what Play again starts.
std::unique_ptr<Screen> results_screen(Shell& shell, game::Session session, GameRequest again,
                                       Standing standing);

} // namespace ochimono::ui
