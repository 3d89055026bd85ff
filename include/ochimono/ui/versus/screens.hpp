#pragma once

#include "ochimono/ui/kit/game_screen.hpp"

namespace ochimono::ui {

/// The rivals by their faces, and the ways to a friend, to Online and to the rules. It remembers its choices.
std::unique_ptr<Screen> versus_setup_screen(Shell& shell);

} // namespace ochimono::ui
