#pragma once

#include "ochimono/core/time.hpp"
#include "ochimono/drops/slots.hpp"

namespace ochimono::engine {

/// One strength of the CPU in Drops. It has the name of the Tetris level of its number.
struct DropsLevel {
    static constexpr int every_group = drops::field_slots;

    Tick pace = 0;    ///< From the end of one chain to the next pop, on average.
    Tick key_gap = 0; ///< Between taps.
    int groups_noticed = every_group;
    int pops_ahead = 1;
    bool holds_back = false;  ///< It takes the least of the chains that it notices.
    bool minds_height = true; ///< As the field fills, it cares more for room and less for points.
};

/// From 1 to `game::Player::highest_level`.
const DropsLevel& drops_level(int number);

/// The lowest level is measured against this player, who pops any group every five seconds.
DropsLevel drops_newcomer();

/// The highest is measured against this one, who takes the best single chain at the same pace.
DropsLevel drops_greedy();

} // namespace ochimono::engine
