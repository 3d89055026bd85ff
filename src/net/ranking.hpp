#pragma once

#include "board.hpp"

namespace ochimono::net {

/// Whether the first to reach a goal wins, and not the best figure at the end.
bool is_race_to_goal(const Contest& contest);

/// Judges a contest that is over.
down::Verdict verdict_on(const Contest& contest);

} // namespace ochimono::net
