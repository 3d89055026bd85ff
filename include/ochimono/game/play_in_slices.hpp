#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/match.hpp"

namespace ochimono::game {

/// As `play_out`, for a job in the background. The replay must outlive it.
Work<Match> play_in_slices(const Replay* replay);

} // namespace ochimono::game
