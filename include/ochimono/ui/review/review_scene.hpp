#pragma once

#include "ochimono/engine/review/review.hpp"
#include "ochimono/ui/kit/screen.hpp"
#include "ochimono/view/blocks.hpp"

#include <optional>

namespace ochimono::ui {

/// Classic's are in the colours of the moment's level.
view::Blocks blocks_for(const game::Mode& mode, const engine::Moment& moment);

/// The move that was played, alone, at the top left of `area`. Gives the place that it took.
Box draw_played(Painter& painter, Box area, const engine::Moment& moment, const view::Blocks& blocks);
Box draw_played(Painter& painter, Box area, const engine::DropsScene& scene);

/// Such as "T piece: T-spin Double" or "Chain of 3, +1,200".
std::string played_text(const engine::Moment& moment);
std::string played_text(const engine::DropsScene& scene);

/// The moves in the longer of its two lines of play.
std::size_t steps_in(const engine::ModernScene& scene);

/// One step of the line that was played and, if it `compares`, the same step of the better line beside it.
void draw_scene(Painter& painter, Box area, const engine::ModernScene& scene, std::size_t step, bool compares,
                const view::Blocks& blocks);

/// The two moves in Drops. From the time `plays_from` the better line is played out once, in place of its
/// picture.
void draw_scene(Painter& painter, Box area, const engine::DropsScene& scene, std::optional<Tick> plays_from);

} // namespace ochimono::ui
