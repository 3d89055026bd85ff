#pragma once

#include "drops_lines.hpp"
#include "ochimono/core/work.hpp"

#include <optional>
#include <vector>

/// What a player of Drops saw and did, from one pop to the next.
namespace ochimono::engine {

/// The field as it stood for a while, until a ball was dealt, landed or was swapped.
struct DropsSight {
    drops::PackedField field;
    drops::SlotSet falling = 0;
    Tick since = 0;
    int swaps = 0;                     ///< made in the game so far
    std::optional<drops::Swap> swap{}; ///< that brought it about
};

/// A pop or a discard, and what led up to it.
struct DropsTurn {
    Verdict when;
    DropsPosition position;
    int slot = 0;
    std::vector<DropsSight> sights{}; ///< none if it was pressed during the slide before
};

Work<std::vector<DropsTurn>> drops_turns(const game::Replay& replay, int seat, std::optional<int> round);

} // namespace ochimono::engine
