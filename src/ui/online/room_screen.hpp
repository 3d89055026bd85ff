#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/sockets/host.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// A room to go into.
struct RoomRequest {
    net::Link link;                          ///< With no code, for a new room.
    std::optional<game::Replay> new_room{};  ///< Makes the room, with this game.
    std::shared_ptr<sockets::Host> server{}; ///< The one inside the game, which lasts as long as the room.
    std::function<void(const std::string& link)> made{};
};

/// Who is there, what is played next, and how to invite a friend. It stays open under its matches.
std::unique_ptr<Screen> room_screen(Shell& shell, RoomRequest request);

} // namespace ochimono::ui
