#pragma once

#include "ochimono/view/renderer.hpp"

namespace ochimono::view {

/// Draws both fields with their meters, the score, and the outcome of a round. Gives the box of each field.
std::vector<Box> draw_duel(Painter& painter, const game::Match& match, const RecentEvents& recent,
                           const Captions& captions);

} // namespace ochimono::view
