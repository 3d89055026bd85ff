#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/view/effects.hpp"

/// What goes on round a game for one: the picture behind it, and the cheers for its great moments.
namespace ochimono::view {

/// Fills the window, if the settings allow. It is still, but for the second
/// in which a new level or stage brings in the next.
void draw_scenery(Painter& painter, const game::Mode& mode, const game::Match& match,
                  const RecentEvents& recent);

/// The places that the Journey's chapters are set in, in English.
inline constexpr std::array<std::string_view, 8> chapter_places{"The Meadow",    "The Shore", "The Quarry",
                                                                "The Forest",    "The Caves", "The Rooftops",
                                                                "The Snowfield", "The Summit"};

/// Fills the window with one of those, counted from 1, if the settings allow. In play, set
/// `Captions::chapter`.
void draw_chapter_scenery(Painter& painter, int chapter);

/// Cheers a new level or stage, a big clear and a long chain.
void draw_cheers(Painter& painter, Box field, const RecentEvents& recent);

} // namespace ochimono::view
