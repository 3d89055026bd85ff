#pragma once

#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::view {

/// The small table of a game for one, for those who have asked for it: beyond the previews, or on a tall
/// screen under the well. Master and Emperor have none.
void draw_more_figures(Painter& painter, const TetrisLayout& layout, const game::Match& match);

} // namespace ochimono::view
