#pragma once

#include "ochimono/game/modes.hpp"
#include "ochimono/ui/screen.hpp"

namespace ochimono::ui {

/// The controls that a mode is played with by one player.
store::Scheme scheme_of(const game::Mode& mode);

/// What an action is called on screen.
std::string action_label(store::Scheme scheme, std::string_view action);

/// Lists a mode's actions with their keys, or their pad buttons if a pad is in use.
void draw_controls(Painter& painter, Box area, const Shell& shell, const game::Mode& mode,
                   std::optional<store::Scheme> scheme = {});

} // namespace ochimono::ui
