#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/ui/games.hpp"

namespace ochimono::ui {

/// The screen for a game with no gravity, where there is time for tools or a drill. Null for any other game.
std::unique_ptr<Screen> practice_screen(Shell& shell, const GameRequest& request);

/// Puts the first player's board on the clipboard as a fumen, and says so. It does nothing in Drops.
void copy_board(Shell& shell, const game::Match& match);

} // namespace ochimono::ui
