#include "ochimono/app/solve.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/drops/solver.hpp"
#include "progress.hpp"

#include <fmt/format.h>

namespace ochimono::app {

int solve(const std::string& balls, std::optional<std::int64_t> budget) {
    try {
        drops::require_balls(balls);
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("--balls: {}", error.what()));
    }
    const std::int64_t most_tried = budget.value_or(engine::usual_solver_budget);
    os::Executor executor;
    const engine::Solution solution =
        ProgressLine("share of the budget")
            .wait_for(executor, executor.start(engine::solve_in_slices(
                                    drops::PackedField(balls), engine::longest_solution, most_tried)));
    if (solution.result == engine::Solution::Result::out_of_budget) {
        fmt::print(stderr,
                   "ochimono: the search budget of {} pops ran out; any solution has more than {} pops. "
                   "Raise it with --budget\n",
                   most_tried, solution.ruled_out);
        return 1;
    }
    std::string pops;
    for (const int slot : solution.pops) {
        const Point cell = drops::cell_of(slot);
        pops += fmt::format("{}[{}, {}]", pops.empty() ? "" : ", ", cell.x + 1, cell.y + 1);
    }
    fmt::print("{{\"pops\": {}}}\n", solution.solved() ? "[" + pops + "]" : "null");
    return 0;
}

} // namespace ochimono::app
