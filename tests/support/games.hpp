#pragma once

#include "ochimono/game/session.hpp"

namespace ochimono::test {

/// Presses a key of the mode's at random every `gap` ticks, for `span` ticks or until the game ends.
void play_at_random(game::Session& session, Tick span, Tick gap = 50);

/// A game played at random to its end.
game::Session finished_game(std::string_view mode, std::uint32_t seed, const game::Setup& setup = {});

/// The default, but with balls for a puzzle.
game::Setup usual_setup(const game::Mode& mode);

} // namespace ochimono::test
