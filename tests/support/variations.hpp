#pragma once

#include "ochimono/core/chance.hpp"
#include "ochimono/game/replay.hpp"

namespace ochimono::test {

/// Draws each custom rule apart from the others.
tetris::Variation any_variation(Chance chance);

/// A game under such rules. Seeds take turns at being played as the custom list would, in Zen and in Versus.
game::Replay any_custom_game(std::uint32_t seed);

/// Its mode and its rules, for the message of a test that fails.
std::string rules_text(const game::Replay& replay);

} // namespace ochimono::test
