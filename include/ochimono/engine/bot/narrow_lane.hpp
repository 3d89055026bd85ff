#pragma once

#include "ochimono/engine/bot/evaluation.hpp"
#include "ochimono/tetris/lane.hpp"

/// Play between the walls of a custom game. The learnt weights know only ten columns, so these are by hand.
namespace ochimono::engine {

/// As `tetris::Lane::mend_walls`.
void mend_walls(Board& board, tetris::Lane lane);

/// Likes a low, flat stack with no holes, and a combo that is alive.
int evaluate_lane(const SearchState& state, tetris::Lane lane);

} // namespace ochimono::engine
