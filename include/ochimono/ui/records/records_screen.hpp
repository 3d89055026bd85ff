#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// How the player is getting on, and then their bests and history, each a way to its replay.
std::unique_ptr<Screen> records_screen(Shell& shell);

/// The same screen, opened on the games.
std::unique_ptr<Screen> recorded_games_screen(Shell& shell);

} // namespace ochimono::ui
