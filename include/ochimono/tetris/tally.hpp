#pragma once

#include "ochimono/core/event.hpp"
#include "ochimono/core/time.hpp"
#include "ochimono/tetris/tetromino.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ochimono::tetris {

/// Counts that players like to watch. No rule reads them.
struct Tally {
    static constexpr int lines_a_split = 10;

    int keys = 0;                               ///< presses of any key that steers a piece
    std::array<int, all_kinds.size()> pieces{}; ///< by `index_of` the kind
    std::array<std::array<int, 5>, 3> clears{}; ///< by spin, and then by rows cleared
    int perfect_clears = 0;
    int best_back_to_back = 0;
    int garbage_cleared = 0;    ///< rows
    std::vector<Tick> splits{}; ///< when each ten lines were reached; in Dig, each ten garbage rows

    [[nodiscard]] int clears_of(Spin spin, int lines) const {
        return clears[static_cast<std::size_t>(spin)][lines];
    }

    /// `progress` is the lines, or garbage rows, gone so far.
    void count(const Clear& clear, int progress, Tick now) {
        ++clears[static_cast<std::size_t>(clear.spin)][std::min(clear.lines, 4)];
        perfect_clears += clear.perfect ? 1 : 0;
        best_back_to_back = std::max(best_back_to_back, clear.back_to_back);
        splits.resize(progress / lines_a_split, now);
    }

    /// Takes in the counts of another round. Its splits mean nothing outside it.
    void add(const Tally& round);

    bool operator==(const Tally&) const = default;
    OCHIMONO_CHECKSUM(Tally, keys, pieces, clears, perfect_clears, best_back_to_back, garbage_cleared, splits)
};

} // namespace ochimono::tetris
