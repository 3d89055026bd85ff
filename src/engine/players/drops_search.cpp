#include "ochimono/engine/players/drops_search.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

using drops::PackedField;
using drops::SlotSet;

int pop_for_gain(PackedField& field, SlotSet group, const Foresight& sight) {
    const int before = field.count();
    const int points = field.pop(group).points;
    return points + sight.relief * (before - field.count());
}

// The worth of the best line of so many pops. A field has about six groups, so all lines can be tried.
int worth_of_field(const PackedField& field, int pops, const Foresight& sight) {
    int best = 0;
    for (const SlotSet group : field.pops()) {
        PackedField after = field;
        const int gain = pop_for_gain(after, group, sight);
        const int later = pops > 1 ? worth_of_field(after, pops - 1, sight) : 0;
        best = std::max(best, gain + later * sight.patience / 100);
    }
    return best;
}

struct Line {
    SlotSet first = 0;
    int worth = 0;
};

// As `worth_of_field`, which is left only the ends of the lines, so that no slice is long.
Work<Line> best_line(PackedField field, std::vector<SlotSet> groups, int pops, Foresight sight) {
    constexpr int pops_in_a_slice = 2;
    Line best;
    for (const SlotSet group : groups) {
        PackedField after = field;
        const int gain = pop_for_gain(after, group, sight);
        int later = 0;
        if (pops - 1 > pops_in_a_slice) {
            const Line rest = co_await best_line(after, after.pops(), pops - 1, sight);
            later = rest.worth;
        } else if (pops > 1) {
            later = worth_of_field(after, pops - 1, sight);
        }
        if (const int worth = gain + later * sight.patience / 100; worth > best.worth) {
            best = {group, worth};
        }
    }
    co_await EndOfSlice{};
    co_return best;
}

} // namespace

Work<SlotSet> best_pop(PackedField field, std::vector<SlotSet> groups, Foresight sight) {
    const Line line = co_await best_line(field, std::move(groups), sight.pops, sight);
    co_return line.first;
}

Work<SlotSet> best_discard(PackedField field) {
    Line best;
    for (int slot = 0; slot < field.count(); ++slot) {
        PackedField after = field;
        after.discard(slot);
        const int worth = worth_of_field(after, 1, {});
        if (worth > best.worth && field.kind_at(slot) != drops::stone) {
            best = {drops::only(slot), worth};
        }
    }
    co_return best.first;
}

} // namespace ochimono::engine
