#pragma once

#include "ochimono/drops/drops.hpp"
#include "ochimono/drops/packed_field.hpp"

#include <array>
#include <vector>

/// What a pop would lead to, told in the slots that the balls are in now, so that it can be shown on them.
namespace ochimono::drops {

/// The first of the groups that has any of the slots, or none.
SlotSet group_among(const std::vector<SlotSet>& groups, SlotSet slots);

/// The slots whose balls are still on their way to them, and would be if a pop were served.
SlotSet falling_in(const Drops& game);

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

/// The group that a pop would take now. Empty if there is none, and while the queue slides.
SlotSet group_at_cursor(const Drops& game);

/// The group whose pop the preview shows, given the one that it showed before the cursor or a ball moved. It
/// stays on that one while the player goes off to build the chain that it will start.
SlotSet next_aim(const Drops& game, SlotSet aim, bool swapped);

/// During a chain: the groups that burst next, by the slots that their balls are sliding to.
std::vector<Group> next_bursts(const Drops& game);

/// Where the balls in `set` were before `removed` left: the reverse of `after_slide`.
SlotSet before_slide(SlotSet set, SlotSet removed);

} // namespace ochimono::drops
