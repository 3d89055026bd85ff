#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/game/share_code.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// Puts a seat's board on the clipboard as a fumen, and says so. It does nothing in Drops.
void copy_board(Shell& shell, const game::Match& match, int seat = 0);

/// Puts a link on the clipboard, and says so. A game of the player's own is signed with their name. It is all
/// done in the call, since a browser lets a page copy only within a tap.
void copy_link(Shell& shell, game::Shared shared);

/// The key for that. It leaves out the buttons that play the game in question.
Shortcut share_shortcut(Shell& shell, game::Game played, std::string text,
                        std::function<game::Shared()> shared);

} // namespace ochimono::ui
