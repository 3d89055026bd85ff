#pragma once

#include "ochimono/net/client.hpp"
#include "ochimono/play/room_session.hpp"
#include "ochimono/ui/kit/dialog.hpp"

namespace ochimono::ui {

/// One line on what the room is doing, or waiting for.
std::string room_status(const net::Client& client);

/// Says why the player is not in the room, and what may help. `retry` is offered where it could.
Dialog failure_dialog(net::Failure failure, const play::RoomRequest& room, bool cut_match_short,
                      std::function<void()> retry);

/// Such as "Sprint", with whatever the host has set.
std::string game_title(const game::Replay& game);
/// For a guest to whom a mode's name says nothing.
std::string game_kind(const game::Mode& mode);
/// Who plays it, and what wins it.
std::string game_terms(const game::Replay& game);
/// Whether the first to reach a goal wins the race, and not the highest score.
bool is_against_the_clock(const game::Replay& game);

std::string ping_text(const net::Member& member);
view::Colour ping_colour(const net::Member& member);

/// Ends a name with an ellipsis if it is wider than `room`.
std::string cut_to_fit(Painter& painter, const std::string& name, const view::TextStyle& look, float room);

/// Rounded up, so that a wait never shows 0 while it lasts.
constexpr Tick whole_seconds(Tick time) {
    return (std::max<Tick>(time, 0) + one_second - 1) / one_second;
}

} // namespace ochimono::ui
