#include "ochimono/drops/groups.hpp"

#include <algorithm>

namespace ochimono::drops {
namespace {

constexpr std::array<Point, 4> edges{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

// Lifts the group out of the field, so that no ball is found twice. The border stops the flood.
Group take_group(Field& field, Point start) {
    const Cell kind = field.at(start);
    if (kind == empty_cell || kind == wall_cell || kind == stone) {
        return {};
    }
    Group group{slot_of(start)};
    field.set(start, empty_cell);
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const Point step : edges) {
            if (const Point cell = cell_of(group[next]) + step; field.at(cell) == kind) {
                field.set(cell, empty_cell);
                group.push_back(slot_of(cell));
            }
        }
    }
    return group;
}

} // namespace

Group group_at(const Field& resting, Point cell) {
    Field scratch = resting;
    return take_group(scratch, cell);
}

std::vector<Group> all_groups(const Field& resting) {
    Field scratch = resting;
    std::vector<Group> groups;
    for (int slot = 0; slot < field_slots; ++slot) {
        if (Group group = take_group(scratch, cell_of(slot)); !group.empty()) {
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

std::vector<int> stones_beside(const Field& resting, const Group& group) {
    std::vector<int> stones;
    for (const int slot : group) {
        for (const Point step : edges) {
            if (const Point cell = cell_of(slot) + step; resting.at(cell) == stone) {
                stones.push_back(slot_of(cell));
            }
        }
    }
    return stones;
}

void remember_groups(Slots& slots) {
    for (Ball& ball : slots.balls) {
        ball.old_group = 0;
    }
    std::uint8_t label = 0;
    for (const Group& group : all_groups(slots.resting)) {
        ++label;
        for (const int slot : group) {
            slots.balls[slot].old_group = label;
        }
    }
}

std::vector<Group> bursting_groups(const Slots& slots) {
    std::vector<Group> groups = all_groups(slots.resting);
    std::erase_if(groups, [&](const Group& group) {
        const auto label = slots.balls[group.front()].old_group;
        const auto was_together = [&](int slot) {
            return label != 0 && slots.balls[slot].old_group == label;
        };
        return std::ssize(group) < smallest_burst || std::ranges::all_of(group, was_together);
    });
    return groups;
}

} // namespace ochimono::drops
