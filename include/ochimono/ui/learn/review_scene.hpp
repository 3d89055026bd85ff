#pragma once

#include "ochimono/engine/review/review.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <optional>

namespace ochimono::ui {

/// The move that was played beside the better one and its follow-up.
void draw_scene(Painter& painter, Box area, const engine::ModernScene& scene);

/// The same for Drops. From the time `plays_from` the better line is played out once, in place of its
/// picture.
void draw_scene(Painter& painter, Box area, const engine::DropsScene& scene, std::optional<Tick> plays_from);

} // namespace ochimono::ui
