#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/view/widgets.hpp"

namespace ochimono::view {

/// How the screen is shared between the player's game and the recorded one that they race.
struct RaceLayout {
    Vec own_size;        ///< for `Painter::corner`
    float own_scale = 1; ///< the same
    Box other;

    static RaceLayout of(const Painter& painter, game::Game game);
};

/// The recorded game's field, as large as `area` allows, under its name and over the player's lead.
void draw_race_board(Painter& painter, Box area, const game::Match& match, const std::string& name,
                     const Readout& lead);

} // namespace ochimono::view
