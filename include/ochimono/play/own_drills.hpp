#pragma once

#include "ochimono/engine/drills/drill.hpp"
#include "ochimono/engine/review/review.hpp"
#include "ochimono/store/learning.hpp"

/// Drills from the player's own games.
namespace ochimono::play {

/// A drill that the better move passes and the played one cannot. With no `kind`, the one that treats the
/// fault is tried first. Nothing if no goal that can be shown tells the two moves apart.
Work<std::optional<engine::Drill>> drill_from(engine::Moment moment, std::optional<engine::DrillKind> kind,
                                              engine::classic::Hands hands = {});

/// As a file keeps it.
store::Learning::Puzzle stored_form(const engine::Drill& drill);

/// Solved again. Nothing if it has no answer.
Work<std::optional<engine::Drill>> drill_from(store::Learning::Puzzle puzzle);

} // namespace ochimono::play
