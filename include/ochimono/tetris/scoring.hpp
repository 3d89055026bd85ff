#pragma once

#include "ochimono/core/event.hpp"
#include "ochimono/tetris/variation.hpp"

namespace ochimono::tetris {

/// Modern's runs of clears, which carry from one piece to the next.
struct Streaks {
    int clears = 0;    ///< pieces in a row that have cleared lines
    int difficult = 0; ///< four-line and spin clears since the last plain one

    /// Counts one locked piece, and says what it achieved. `digs` if one of its rows was garbage.
    Clear count(Spin spin, int lines, bool perfect, const ClearRules& rules = {}, bool digs = false);

    bool operator==(const Streaks&) const = default;
    OCHIMONO_CHECKSUM(Streaks, clears, difficult)
};

/// Modern's points at level 1, without those for dropping.
int points_for(const Clear& clear, const ClearRules& rules = {});

/// Modern's lines of garbage, before any cancelling.
int attack_for(const Clear& clear, const ClearRules& rules = {});

} // namespace ochimono::tetris
