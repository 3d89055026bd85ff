#pragma once

#include "ochimono/view/versus_renderer.hpp"

namespace ochimono::view {

/// Draws both fields with their meters, the score, and the outcome of a round. Gives the box of each field.
std::vector<Box> draw_game(Painter& painter, const game::Duel& game, const game::Match& match,
                           const RecentEvents& recent, const SeatNames& names);

} // namespace ochimono::view
