#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/drops/packed_field.hpp"

namespace ochimono::engine {

/// How a CPU player of Drops weighs a line of pops.
struct Foresight {
    int pops = 1;      ///< the length of a line
    int patience = 80; ///< what a chain is worth, in percent, for each pop that must come before it
    int relief = 0;    ///< points for each ball or stone that leaves the field
};

/// The one of `groups` that starts the best line. It knows nothing of the balls that the dealer will add.
/// `groups` must not be empty.
Work<drops::SlotSet> best_pop(drops::PackedField field, std::vector<drops::SlotSet> groups, Foresight sight);

/// For a field with nothing to pop: the ball whose discard leaves the best chain, or none if none leaves any.
Work<drops::SlotSet> best_discard(drops::PackedField field);

} // namespace ochimono::engine
