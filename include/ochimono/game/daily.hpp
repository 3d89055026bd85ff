#pragma once

#include "ochimono/game/match.hpp"

namespace ochimono::game {

/// The board, the rules and the goal of Daily Tetris on a day counted from 1970. A replay holds only the day,
/// so any change to what this gives needs a new version of the mode.
tetris::Setup daily_challenge(std::uint32_t day);

/// A set-up with the rules that its match is played under spelled out, since a daily's has only the day.
Setup setup_as_played(Setup setup, const Match& match);

} // namespace ochimono::game
