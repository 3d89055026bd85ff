#include "ochimono/drops/forecast.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace ochimono::drops {
namespace {

int steps_between(int slot, int other) {
    return std::abs(cell_of(slot).x - cell_of(other).x) + std::abs(cell_of(slot).y - cell_of(other).y);
}

// Of the pairs that will touch, one ball in each set, the one that is now nearest together.
std::optional<std::array<int, 2>> nearest_meeting(const Slide& slide, SlotSet some, SlotSet others) {
    std::optional<std::array<int, 2>> nearest;
    const Group other_slots = slots_in(others);
    for (const int slot : slots_in(some)) {
        for (const int other : other_slots) {
            const bool will_touch = steps_between(slide.landing(slot), slide.landing(other)) == 1;
            if (will_touch &&
                (!nearest || steps_between(slot, other) < steps_between((*nearest)[0], (*nearest)[1]))) {
                nearest = {slot, other};
            }
        }
    }
    return nearest;
}

std::vector<std::array<int, 2>> meetings_of(const PackedField& field, const Slide& slide, SlotSet balls) {
    std::vector<std::array<int, 2>> meetings;
    SlotSet joined = field.group_at(first_of(balls)) & balls;
    while (const auto meeting = nearest_meeting(slide, joined, balls & ~joined)) {
        meetings.push_back(*meeting);
        joined |= field.group_at((*meeting)[1]) & balls;
    }
    return meetings;
}

bool is_still(const Drops& game) {
    return game.status() == Status::playing && !game.waiting() && !game.flying();
}

} // namespace

SlotSet group_among(const std::vector<SlotSet>& groups, SlotSet slots) {
    const auto found = std::ranges::find_if(groups, [&](SlotSet group) { return (group & slots) != 0; });
    return found == groups.end() ? 0 : *found;
}

SlotSet falling_in(const Drops& game) {
    const Slots& slots = game.slots();
    SlotSet falling = 0;
    for (int slot = 0; slot < field_slots; ++slot) {
        if (slots.balls[slot].kind != empty_cell && slots.resting.is_free(cell_of(slot)) &&
            slots.balls[slot].counter >= game.settling()) {
            falling |= only(slot);
        }
    }
    return falling;
}

SlotSet set_of(const Group& slots) {
    SlotSet set = 0;
    for (const int slot : slots) {
        set |= only(slot);
    }
    return set;
}

SlotSet Slide::bursting() const {
    SlotSet balls = 0;
    for (const Join& join : joins) {
        balls |= join.bursts ? join.balls : 0;
    }
    return balls;
}

Slide foresee_slide(const PackedField& field, SlotSet group, SlotSet falling) {
    Slide slide{.leaving = group | field.stones_beside(group, falling)};
    for (const int slot : slots_in((only(field.count()) - 1) & ~slide.leaving)) {
        slide.wrapping |= cell_of(slide.landing(slot)).x > cell_of(slot).x ? only(slot) : 0;
    }
    PackedField after = field;
    const SlotSet bursting = after.remove(group, falling);
    for (const SlotSet made : after.pops()) {
        const SlotSet balls = before_slide(made, slide.leaving);
        Join join{after.kind_at(first_of(made)), balls, (made & bursting) != 0,
                  meetings_of(field, slide, balls)};
        // A group can be new with no meeting, if one of its balls has yet to land.
        if (join.bursts || !join.meetings.empty()) {
            slide.joins.push_back(std::move(join));
        }
    }
    return slide;
}

std::vector<SlotSet> foresee_waves(PackedField field, SlotSet group, SlotSet falling) {
    std::vector<SlotSet> waves;
    SlotSet gone = 0;
    for (SlotSet wave = group; wave != 0; wave = field.remove(wave, std::exchange(falling, 0))) {
        waves.push_back(before_slide(wave | field.stones_beside(wave, falling), gone));
        gone |= waves.back();
    }
    return waves;
}

SlotSet group_at_cursor(const Drops& game) {
    return is_still(game)
               ? group_among(PackedField(game.slots()).pops(falling_in(game)), only(slot_of(game.cursor())))
               : 0;
}

SlotSet next_aim(const Drops& game, SlotSet aim, bool swapped) {
    if (!is_still(game)) {
        return 0;
    }
    const PackedField field(game.slots());
    const std::vector<SlotSet> groups = field.pops(falling_in(game));
    const SlotSet cursor = only(slot_of(game.cursor()));
    const SlotSet here = group_among(groups, cursor);
    const SlotSet before = game.has_swap() ? group_among(groups, aim) : 0;
    // A carried ball that makes a group of its own may still be meant for the chain.
    const bool builds_on = swapped && before != 0 &&
                           std::ranges::any_of(foresee_slide(field, before, falling_in(game)).joins,
                                               [&](const Join& join) { return (join.balls & cursor) != 0; });
    return here == 0 || builds_on ? before : here;
}

std::vector<Group> next_bursts(const Drops& game) {
    if (!game.waiting() || game.wave() == 0) {
        return {};
    }
    Slots landed = game.slots();
    for (int slot = 0; slot < field_slots; ++slot) {
        landed.resting.set(cell_of(slot), landed.balls[slot].kind);
    }
    return bursting_groups(landed);
}

SlotSet before_slide(SlotSet set, SlotSet removed) {
    for (const int gap : slots_in(removed)) {
        const SlotSet earlier = only(gap) - 1;
        set = (set & earlier) | (set & ~earlier) << 1;
    }
    return set;
}

} // namespace ochimono::drops
