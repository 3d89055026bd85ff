#pragma once

#include "ochimono/engine/review/review.hpp"

namespace ochimono::engine {

/// Judges each piece of a game of Classic against the best that these hands could have done with it.
Work<Judge> classic_judge(game::Replay replay, classic::Hands hands);

} // namespace ochimono::engine
