#pragma once

#include "ochimono/tetris/setup.hpp"

namespace ochimono::game {

/// The board, the rules and the goal of Daily Tetris on a day counted from 1970. A replay holds only the day,
/// so any change to what this gives needs a new version of the mode.
tetris::Setup daily_challenge(std::uint32_t day);

} // namespace ochimono::game
