#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/view/effects.hpp"

namespace ochimono::view {

enum class Mood : std::uint8_t { calm, attacking, hit, in_danger, won, lost };

/// The rival of a CPU level, as a square as wide as `box`. It stands still, and so asks for no frame.
void draw_rival(Painter& painter, Box box, int level, Mood mood = Mood::calm);

/// The same rival as it takes what is happening in its seat of a two-sided match. Level 0 has no face.
void draw_rival_in_play(Painter& painter, Box box, int level, const game::Match& match, int seat,
                        const RecentEvents& recent);

} // namespace ochimono::view
