#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/engine/classic/hands.hpp"
#include "ochimono/engine/classic/outlook.hpp"
#include "ochimono/tetris/classic.hpp"

namespace ochimono::engine::classic {

/// What a player knows as a piece enters, and the next piece, which takes them a moment to see.
struct Situation {
    Board board{};
    tetris::Kind piece{};
    tetris::Kind next{};
    Pace pace{};
    int wait = 0;       ///< frames before the first shift, for want of a DAS charge
    Pace pace_ahead{};  ///< a few lines on
    int lines_left = 0; ///< before level 29, where few games go on

    /// `das_charge` is as it was when the piece entered.
    static Situation of(const tetris::Classic& game, Hands hands, int das_charge);
};

struct Decision {
    Descent::Plan plan{};   ///< chosen without the next piece
    std::size_t target = 0; ///< the best placement that the plan leaves open, chosen with it
    int worth = 0;
};

/// The descent must be the situation's, and have a placement.
Work<Decision> decide(Situation situation, const Descent& descent);

/// A placement, judged as `decide` judges its last few, and the best place for the next piece after it.
struct Sequel {
    int worth = 0;
    std::optional<Placement> next{}; ///< none if that piece cannot enter
};

Sequel sequel_of(const Situation& situation, const Placement& placement);

/// Where the engine would put the piece. Nothing if it cannot enter.
Work<std::optional<Placement>> best_placement(Situation situation);

} // namespace ochimono::engine::classic
