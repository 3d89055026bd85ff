#pragma once

#include "ochimono/net/client.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <span>

/// What being online adds to the picture of a match. The client must have one.
namespace ochimono::ui {

/// The ping, or that the connection has dropped. It covers no field, since play may be going on.
void draw_link_status(Painter& painter, const net::Client& client);

/// Marks the player's own field during the countdown, and says for whom play is waiting.
void draw_field_notes(Painter& painter, const net::Client& client, std::span<const Box> fields);

} // namespace ochimono::ui
