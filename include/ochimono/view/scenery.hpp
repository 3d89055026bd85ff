#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/view/effects.hpp"

/// What goes on round a game for one: the picture behind it, and the cheers for its great moments.
namespace ochimono::view {

/// Fills the window, if the game has a picture of its own and the settings allow one. It is still, but for
/// the second in which a new level or stage brings in the next.
void draw_scenery(Painter& painter, const game::Match& match, const RecentEvents& recent = {});

/// Cheers a new level or stage, a big clear and a long chain.
void draw_cheers(Painter& painter, Box field, const RecentEvents& recent);

} // namespace ochimono::view
