#pragma once

#include "ochimono/core/event.hpp"
#include "ochimono/tetris/variation.hpp"

namespace ochimono::tetris {

/// Modern's runs of clears, which carry from one piece to the next.
struct Streaks {
    int clears = 0;    ///< pieces in a row that have cleared lines
    int difficult = 0; ///< four-line and spin clears since the last plain one

    /// Counts one locked piece, and says what it achieved.
    Clear count(Spin spin, int lines, bool perfect);

    bool operator==(const Streaks&) const = default;
    OCHIMONO_CHECKSUM(Streaks, clears, difficult)
};

/// Modern's points at level 1, without those for dropping.
int points_for(const Clear& clear);

/// Modern's lines of garbage, before any cancelling.
int attack_for(const Clear& clear);

/// The same under either table.
int attack_for(const Clear& clear, AttackTable table);

struct Reward {
    int points = 0;
    int attack = 0;
};

/// Both, as a custom game pays them.
Reward reward_for(const Clear& clear, const Variation& variation);

} // namespace ochimono::tetris
