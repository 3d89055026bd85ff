#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/engine/drills/drill.hpp"

namespace ochimono::engine {

/// Tries every way to play a drill, and gives it back with its tidiest answer and its rating. Nothing if it
/// has no answer, or too many ways to try.
Work<std::optional<Drill>> solve_drill(Drill drill);

/// How many of these pieces were placed before the one that put the goal out of reach, or all of them.
Work<std::size_t> sound_pieces(Drill drill, std::vector<Placement> played);

} // namespace ochimono::engine
