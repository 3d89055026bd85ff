#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

// The ways in to `ui/import/`. They are declared here because an import leads to screens that lead back to
// it.
namespace ochimono::ui {

/// Offers the files to import, a paste, and the player's name in the other games.
std::unique_ptr<Screen> import_picker(Shell& shell);

/// Imports replays of other games, folders of them and zips of ours, and says what came of it.
std::unique_ptr<Screen> import_screen(Shell& shell, const std::vector<std::string>& paths);

/// Opens whatever was copied: a challenge, a custom game, a drill, a fumen, a room's link or a Jstris code.
Shortcut paste_shortcut(Shell& shell);

} // namespace ochimono::ui
