#pragma once

#include "ochimono/game/medals.hpp"
#include "ochimono/view/painter.hpp"

namespace ochimono::view {

/// Each has a shape of its own. One that is not `earned` is a shadow, and `Medal::none` an empty ring.
void draw_medal(Painter& painter, Box box, game::Medal medal, bool earned = true);

/// Such as "4.210 s to Silver". `best` is the ranking figure so far, if there is one.
std::string next_medal_text(const game::MedalLadder& ladder, std::optional<std::int64_t> best);

inline constexpr float medal_ladder_height = 80;

/// The five medals in a row, with a bar that has come as far as `best`, and under them how far the next is.
/// Gives the place of the highest that is earned.
Box draw_medal_ladder(Painter& painter, Vec top_left, float width, const game::MedalLadder& ladder,
                      std::optional<std::int64_t> best);

} // namespace ochimono::view
