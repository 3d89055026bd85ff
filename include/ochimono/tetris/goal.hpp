#pragma once

#include "ochimono/core/time.hpp"

#include <cstdint>

namespace ochimono::tetris {

/// What sets one Modern mode apart from another. A target of 0 is none.
struct Goal {
    enum class Levels : std::uint8_t { fixed, by_lines, by_time };

    int lines = 0;
    Tick time = 0;
    int garbage_rows = 0;
    Levels levels = Levels::fixed;
    bool relaxed = false;        ///< no gravity, only a hard drop locks, and topping out empties the field
    bool strict_finesse = false; ///< a piece that took too many presses goes back to the top
    bool imported = false;       ///< it may follow a recording from another game

    bool operator==(const Goal&) const = default;
    OCHIMONO_CHECKSUM(Goal, lines, time, garbage_rows, levels, relaxed, strict_finesse, imported)
};

inline constexpr Goal marathon_goal{.lines = 150, .levels = Goal::Levels::by_lines};
inline constexpr Goal endless_goal{.levels = Goal::Levels::by_lines};
inline constexpr Goal ultra_goal{.time = 2 * one_minute};
inline constexpr Goal zen_goal{.relaxed = true};
inline constexpr Goal finesse_goal{.lines = 20, .relaxed = true, .strict_finesse = true};
inline constexpr Goal versus_goal{.levels = Goal::Levels::by_time};

} // namespace ochimono::tetris
