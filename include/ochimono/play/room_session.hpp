#pragma once

#include "ochimono/play/network.hpp"
#include "ochimono/play/online_game.hpp"
#include "ochimono/store/player_files.hpp"

#include <memory>
#include <optional>

namespace ochimono::play {

/// A room to go into.
struct RoomRequest {
    net::Link link{};                        ///< With no code, for a new room.
    std::optional<game::Replay> new_room{};  ///< Makes the room, with this game.
    std::shared_ptr<sockets::Host> server{}; ///< The one inside the game, which lasts as long as the session.
    std::shared_ptr<sockets::PortMapping> mapping{}; ///< The router's way to that server.
};

/// One stay in a room, with no screen. It owns the connection, the server inside the game if the player
/// hosts, and the game that plays and saves the room's matches. A link that has been opened before gets the
/// same seat again, for as long as the room keeps it.
class RoomSession {
  public:
    /// What the player should notice, whatever is on the screen.
    struct Alerts {
        bool someone_came = false;
        bool own_match_began = false;
    };

    RoomSession(RoomRequest request, const Network& network, store::PlayerFiles& files);

    /// Call every frame.
    Alerts update(Tick now);

    /// Gives up the seat. A match is forfeited, unless its referee is the server that stops with this.
    void leave();
    /// Hangs up with no goodbye, so that the room keeps the seat for a while.
    void disconnect();

    net::Client& client() { return client_; }
    OnlineGame& game() { return game_; }
    /// Null unless the player hosts.
    [[nodiscard]] const sockets::Host* server() const { return request_.server.get(); }
    /// What would bring the player into the same room again.
    [[nodiscard]] const RoomRequest& request() const { return request_; }

  private:
    store::PlayerFiles& files_;
    RoomRequest request_;
    std::unique_ptr<net::Connection> connection_;
    net::Client client_;
    OnlineGame game_;
    std::size_t members_ = 0;
    int match_number_ = 0;
};

} // namespace ochimono::play
