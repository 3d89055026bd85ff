#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/view/drops_aid.hpp"
#include "ochimono/view/effects.hpp"
#include "ochimono/view/stars.hpp"
#include "ochimono/view/widgets.hpp"

namespace ochimono::view {

/// What a screen adds to the picture of a game.
struct Captions {
    std::string subtitle{};                      ///< in place of the mode's aim
    std::vector<Readout> readouts{};             ///< under the mode's own on the right
    std::array<std::string, most_seats> names{}; ///< of the seats of a two-sided match
    std::array<DropsAid, most_seats> aids{};     ///< for each seat's field in Drops
    std::array<int, most_seats> rivals{};        ///< each seat's CPU level, or 0 for no face
    int left_seat = 0;                           ///< of a two-sided match
    game::TouchPlay touch = game::TouchPlay::none;
    int chapter = 0;               ///< of the Journey, from 1, whose scenery takes the place of the mode's
    std::string title{};           ///< in place of the mode's name
    std::vector<StarLine> stars{}; ///< in place of the mode's figures
};

/// Draws the committed state of any game, once a frame, with its heading and figures. Gives the box of each
/// seat's field.
std::vector<Box> render(Painter& painter, const game::Mode& mode, const game::Match& match,
                        const RecentEvents& recent, const Captions& captions = {});

/// Whether a seat is near losing.
bool is_in_danger(const game::Match& match, int seat);

} // namespace ochimono::view
