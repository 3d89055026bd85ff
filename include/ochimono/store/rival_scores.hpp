#pragma once

#include "ochimono/store/records.hpp"

#include <array>

namespace ochimono::store {

struct MatchScore {
    int won = 0;
    int lost = 0;
};

/// By CPU level, from 1.
using RivalScores = std::array<MatchScore, game::Player::highest_level + 1>;

/// The matches of a mode for two that the player has finished against the CPU without help.
RivalScores rival_scores(Records& records, const game::Mode& mode);

} // namespace ochimono::store
