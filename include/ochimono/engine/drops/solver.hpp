#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/drops/packed_field.hpp"

namespace ochimono::engine {

/// In pops tried, not in time, so that every machine gives the same answer.
inline constexpr std::int64_t usual_solver_budget = 5'000'000;
inline constexpr int longest_solution = drops::field_slots / drops::smallest_pop;

struct Solution {
    enum class Result : std::uint8_t { solved, impossible, out_of_budget };

    Result result = Result::impossible;
    std::vector<int> pops{}; ///< the first slot of each group, in the field as it is at the time
    int ruled_out = 0;       ///< no solution has this many pops or fewer

    [[nodiscard]] bool solved() const { return result == Result::solved; }
};

/// The fewest pops, up to `most_pops`, that empty the field without a discard.
Work<Solution> solve_in_slices(drops::PackedField start, int most_pops, std::int64_t budget);

inline Solution solve(const drops::PackedField& start, int most_pops = longest_solution,
                      std::int64_t budget = usual_solver_budget) {
    return solve_in_slices(start, most_pops, budget).finish();
}

} // namespace ochimono::engine
