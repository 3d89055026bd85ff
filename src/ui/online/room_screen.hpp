#pragma once

#include "ochimono/play/room_session.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace ochimono::ui {

/// A screen is still drawn while it fades, which may be after its room has been left.
using SharedRoom = std::shared_ptr<play::RoomSession>;

/// Goes into a room and opens its lobby: who is there, what is played next, and how to invite a friend.
/// `arrived` gets the link to send, once the server has let the player in.
void enter_room(Shell& shell, play::RoomRequest request,
                std::function<void(const std::string& link)> arrived = {});

/// A link may arrive while keys that are meant for a match are being pressed.
enum class Asked : std::uint8_t { by_menu, by_link };

/// Does that at once outside a room. In one, it says what leaving costs, and waits for the player to agree.
void after_leaving_room(Shell& shell, Asked asked, const std::function<void()>& afterwards);

/// Makes the player ready, after any lessons that they have yet to see for the room's game.
void get_ready(Shell& shell, const SharedRoom& room);

/// The room's present match, for one who plays in it or watches it.
std::unique_ptr<Screen> match_screen(Shell& shell, SharedRoom room);

/// The results of the room's match, which must have its outcome.
std::unique_ptr<Screen> outcome_screen(Shell& shell, SharedRoom room);

} // namespace ochimono::ui
