#pragma once

#include "ochimono/engine/review/review.hpp"

namespace ochimono::engine {

/// Judges every pop and discard, with the swaps before it. The move that was played gets its whole chain, and
/// another only what the preview shows of it. A puzzle has no preview, and is judged by the balls that it
/// leaves.
Work<Judge> drops_judge(game::Replay replay, int seat, std::optional<int> round = {});

} // namespace ochimono::engine
