#pragma once

#include "ochimono/net/client.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// Whether a match is running, and this member plays in it.
bool is_in_match(const net::Client& client, net::MemberId member);

/// Everyone in the room in the order of the line, with ready marks, wins and pings. If the area is less than
/// `least_height_of_members` high, the end of the line is only counted.
void draw_members(Painter& painter, Box area, const net::Client& client);

float least_height_of_members(const net::RoomState& room);

} // namespace ochimono::ui
