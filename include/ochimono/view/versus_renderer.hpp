#pragma once

#include "ochimono/tetris/versus.hpp"
#include "ochimono/view/effects.hpp"

namespace ochimono::view {

/// What the two sides are called. One that is empty is "Player 1" or "Player 2".
using PlayerNames = std::array<std::string, 2>;

std::string player_name(const PlayerNames& names, int player);

/// The number of the countdown that comes before a round, or 0.
int countdown_to_round(const tetris::Versus& game, Tick now);

/// Draws both wells with their garbage meters, the score, and the outcome of a round. `now` is the match's
/// tick. Gives the box round both wells.
Box draw_game(Painter& painter, const tetris::Versus& game, Tick now, const RecentEvents& recent,
              const PlayerNames& names);

} // namespace ochimono::view
