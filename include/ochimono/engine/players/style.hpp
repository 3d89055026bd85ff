#pragma once

#include "ochimono/engine/bot/bot.hpp"

namespace ochimono::engine {

/// How a rival likes to attack. The numbers are added to the search's own, in its units, so that a style
/// settles close calls and gives way to danger.
struct Style {
    Taste taste{};
    int tidiness = 0;    ///< percent: how far it judges a stack as a sprinter does, who leaves no overhang
    int double_slot = 0; ///< for a place that is ready for a T-spin double
    int triple_slot = 0;
    int side_well = 0;                         ///< for each row that waits for an I at the wall
    int height = 0;                            ///< for each row of the stack
    int combo_columns = 0;                     ///< left open at the right wall
    std::array<std::string_view, 4> openers{}; ///< by id: it plays the first that the bag allows
};

/// `think_in_slices` for `Aim::attack`, in a style.
Work<Thought> think_in_style(Position position, Style style, int budget);

} // namespace ochimono::engine
