#pragma once

#include "ochimono/engine/review.hpp"

namespace ochimono::engine {

/// Judges every pop and discard, knowing the balls that had been dealt and none that were to come. Arcade is
/// judged by points, and a puzzle by the balls that it leaves. The search is exhaustive, so it has no use for
/// `effort`.
Judge drops_judge(const game::Replay& replay, int effort);

} // namespace ochimono::engine
