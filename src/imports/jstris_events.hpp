#pragma once

#include "ochimono/core/time.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace ochimono::imports::jstris {

/// Jstris records what a key or a timer did, so its handling need not be simulated.
struct Step {
    /// In the order of their numbers in a file.
    enum class Kind : std::uint8_t {
        left,
        right,
        left_wall,
        right_wall,
        ccw,
        cw,
        half_turn,
        lock,
        toggle_soft_drop,
        fall,
        hold,
        garbage,
        solid_row,
        meter,
        repeat,
        other,
    };

    Tick time = 0;
    Kind kind = Kind::left;
    int rows = 0; ///< of garbage, or in the meter
    int hole = 0;
    int way = 0; ///< of a repeat: -1 or 1
};

/// Reads a file's events, from base 64. Throws `BadInput` past a limit, and for one that we do not model.
std::vector<Step> read_steps(std::string_view digits);

} // namespace ochimono::imports::jstris
