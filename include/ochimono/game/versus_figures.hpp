#pragma once

#include "ochimono/game/figures.hpp"
#include "ochimono/tetris/versus.hpp"

namespace ochimono::game {

/// A figure of either side, over all the rounds. Nothing for one that does not add up over rounds.
std::optional<Reading> measure(const tetris::Versus& game, int player, Figure figure);

} // namespace ochimono::game
