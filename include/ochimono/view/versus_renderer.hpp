#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/view/effects.hpp"
#include "ochimono/view/renderer.hpp"
#include "ochimono/view/rounds.hpp"

namespace ochimono::view {

/// Draws both wells with their garbage meters, the score, and the outcome of a round. Gives
/// the box of each well.
std::vector<Box> draw_game(Painter& painter, const game::Versus& game, const game::Match& match,
                           const RecentEvents& recent, const Captions& captions);

} // namespace ochimono::view
