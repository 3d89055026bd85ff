#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// The menu that hosts a room or joins one.
std::unique_ptr<Screen> online_screen(Shell& shell);

/// Says what hosting will give away. Nothing is opened, contacted or left before the player agrees.
void ask_to_host(Shell& shell);

/// Goes into the room of a link, or says what is wrong with the link. A player in another room is asked
/// first.
void open_room(Shell& shell, const std::string& link);

/// Makes a room on a server and goes into it. `made` gets its link once it is there.
void open_new_room(Shell& shell, const std::string& server, const game::Replay& picked,
                   std::function<void(const std::string& link)> made);

} // namespace ochimono::ui
