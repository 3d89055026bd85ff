#pragma once

#include "ochimono/engine/board.hpp"
#include "ochimono/tetris/modern.hpp"

#include <stop_token>

namespace ochimono::engine {

inline constexpr int most_perfect_rows = 4;

struct PerfectStep {
    bool hold = false;   ///< press hold first
    Placement placement; ///< on the board as the earlier steps leave it
};

/// A way to empty the field with the pieces that the player can see, in as few rows as possible and at most
/// four. Empty if there is none, or if the search was stopped.
std::vector<PerfectStep> find_perfect_clear(const tetris::Modern& game, const std::stop_token& stop = {});

/// The cells of each step as a picture of the whole shows them, in which no row has cleared yet.
std::vector<tetris::Shape> picture_of(Board board, std::span<const PerfectStep> steps);

} // namespace ochimono::engine
