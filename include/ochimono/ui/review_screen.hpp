#pragma once

#include "ochimono/ui/games.hpp"

namespace ochimono::ui {

/// Has the engine go over a game, and shows what it found. The mode must be one that it can review.
std::unique_ptr<Screen> review_screen(Shell& shell, game::Replay replay);

/// The key that opens the review of a game; nothing if the engine cannot review its mode.
std::optional<Shortcut> review_shortcut(Shell& shell, const game::Mode& mode,
                                        const std::function<game::Replay()>& replay);

} // namespace ochimono::ui
