#pragma once

#include "ochimono/drops/packed_field.hpp"

#include <array>
#include <vector>

/// What a pop would lead to, told in the slots that the balls are in now, so that it can be shown on them.
namespace ochimono::drops {

/// The slots whose balls are still on their way to them.
SlotSet falling_in(const Slots& slots);

SlotSet set_of(const Group& slots);

/// Runs of one kind that a slide brings together into a group of three or more.
struct Join {
    Cell kind = empty_cell;
    SlotSet balls = 0;
    bool bursts = false;
    /// Pairs of balls that will touch: just enough of them to connect all the runs.
    std::vector<std::array<int, 2>> meetings{};
};

/// The one slide that follows a pop.
struct Slide {
    SlotSet leaving = 0;  ///< the group, and the stones that it breaks
    SlotSet wrapping = 0; ///< the balls that go out at the left and come in at the right
    std::vector<Join> joins{};

    /// The balls of the next wave.
    [[nodiscard]] SlotSet bursting() const;

    /// The slot that a ball ends in.
    [[nodiscard]] int landing(int slot) const { return slot - size_of(leaving & (only(slot) - 1)); }
};

Slide foresee_slide(const PackedField& field, SlotSet group, SlotSet falling = 0);

/// The balls and stones that go in each wave of a pop's chain. The first wave is the pop.
std::vector<SlotSet> foresee_waves(PackedField field, SlotSet group, SlotSet falling = 0);

/// Where the balls in `set` were before `removed` left: the reverse of `after_slide`.
SlotSet before_slide(SlotSet set, SlotSet removed);

} // namespace ochimono::drops
