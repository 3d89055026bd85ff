#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/view/painter.hpp"

/// The parts of the picture that every match of rounds has, whichever game is played in it.
namespace ochimono::view {

/// What the two seats are called.
using SeatNames = std::array<std::string, 2>;

/// The rounds won, and under them the clock of this round, at the top of the screen.
void draw_score_and_clock(Painter& painter, const game::Match& match, int left_seat);

/// Room for a rival's face, to the left of the score for place 0 and to its right for 1.
Box face_beside_score(const Painter& painter, int place);

/// A lamp for each round that the match needs, from `at` and to the left if aligned so. Gives their width.
float draw_lamps(Painter& painter, const game::Rounds& rounds, int seat, Vec at, Align align);

/// A seat's name and its lamps, in a line under its field. If either name is long, both do without lamps.
void draw_seat_line(Painter& painter, Box field, const game::Rounds& rounds, int seat,
                    const SeatNames& names);

/// The end of a round, the countdown to the next, or the winner, across a seat's field.
void draw_round_banner(Painter& painter, Box field, const game::Match& match, int seat);

} // namespace ochimono::view
