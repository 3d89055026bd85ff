#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// A finished game's counts of clears and keys, and its ten-line splits. They are worked out from the replay,
/// so an old game has them too. `best` names the record that the splits are held against, or is empty.
std::unique_ptr<Screen> details_screen(Shell& shell, game::Replay replay, const std::string& best);

} // namespace ochimono::ui
