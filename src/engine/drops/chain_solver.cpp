#include "ochimono/engine/drops/chain_solver.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace ochimono::engine {
namespace {

using namespace drops;

SlotSet group_for_chain(const PackedField& field, int waves) {
    for (const SlotSet group : field.pops()) {
        if (PackedField(field).pop(group, 0, waves).waves == waves) {
            return group;
        }
    }
    return 0;
}

Work<std::optional<ChainPlan>> plan_of_length(const PackedField& field, int waves, int swaps,
                                              std::int64_t& budget) {
    constexpr int fields_a_slice = 512;
    if (--budget < 0) {
        co_return std::nullopt;
    }
    if (budget % fields_a_slice == 0) {
        co_await EndOfSlice{};
    }
    if (swaps == 0) {
        const SlotSet group = group_for_chain(field, waves);
        co_return group != 0 ? std::optional(ChainPlan{.pop = group}) : std::nullopt;
    }
    const auto choices = field.swaps();
    for (const Swap swap : choices) {
        PackedField next = field;
        next.swap(swap);
        std::optional<ChainPlan> plan = co_await plan_of_length(next, waves, swaps - 1, budget);
        if (plan) {
            plan->swaps.insert(plan->swaps.begin(), swap);
            co_return plan;
        }
    }
    co_return std::nullopt;
}

// A swap is the same from either end, but a person thinks of the ball that is carried on, or that joins its
// own kind.
void turn_swaps(PackedField field, std::vector<Swap>& swaps) {
    for (std::size_t index = 0; index < swaps.size(); ++index) {
        Swap& swap = swaps[index];
        field.swap(swap);
        const auto draw_of = [&](int slot) {
            const bool carried_on = std::ranges::any_of(std::span(swaps).subspan(index + 1), [&](Swap later) {
                return later.from == slot || later.to == slot;
            });
            return std::pair(carried_on, size_of(field.group_at(slot)));
        };
        if (draw_of(swap.from) > draw_of(swap.to)) {
            std::swap(swap.from, swap.to);
        }
    }
}

} // namespace

Work<std::optional<ChainPlan>> plan_chain(PackedField start, int waves, int most_swaps, std::int64_t budget) {
    for (int swaps = 0; swaps <= most_swaps; ++swaps) {
        std::optional<ChainPlan> plan = co_await plan_of_length(start, waves, swaps, budget);
        if (plan) {
            turn_swaps(start, plan->swaps);
            co_return plan;
        }
    }
    co_return std::nullopt;
}

} // namespace ochimono::engine
