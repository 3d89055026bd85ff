#pragma once

#include "ochimono/game/modes.hpp"
#include "ochimono/ui/menu.hpp"

#include <memory>

namespace ochimono::ui {

/// The rows, over the dimmed game, beside the mode's controls.
std::unique_ptr<Screen> pause_screen(Shell& shell, const game::Mode& mode, Rows rows);

} // namespace ochimono::ui
