#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/play/race.hpp"
#include "ochimono/play/record_comparison.hpp"
#include "ochimono/ui/kit/game_screen.hpp"

namespace ochimono::ui {

/// The figures of a game that has ended. `again` is what Play again starts. `over_friend` is the lead in a
/// race against a friend's challenge.
std::unique_ptr<Screen> results_screen(Shell& shell, game::Session session, GameRequest again,
                                       play::RecordComparison comparison,
                                       std::optional<play::Lead> over_friend = {});

/// Both sides' figures, and how each round went. `again` is what Play again starts.
std::unique_ptr<Screen> versus_results_screen(Shell& shell, game::Session session, GameRequest again);

} // namespace ochimono::ui
