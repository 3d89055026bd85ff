#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/drops/packed_field.hpp"

#include <optional>
#include <vector>

namespace ochimono::engine {

/// In fields tried. It is enough for every line of three swaps in a field of three rows.
inline constexpr std::int64_t usual_chain_budget = 200'000;

struct ChainPlan {
    /// Each carries the ball that is needed, not the one that is in its way.
    std::vector<drops::Swap> swaps{};
    drops::SlotSet pop = 0; ///< the group, as it lies after the swaps
};

/// The fewest swaps, up to `most_swaps`, after which a pop sets off a chain of `waves` or more. Nothing if
/// there are none, or if the budget ran out.
Work<std::optional<ChainPlan>> plan_chain(drops::PackedField start, int waves, int most_swaps,
                                          std::int64_t budget = usual_chain_budget);

} // namespace ochimono::engine
