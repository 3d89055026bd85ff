#pragma once

#include "ochimono/net/connection.hpp"
#include "ochimono/sockets/host.hpp"

#include <functional>
#include <memory>

namespace ochimono::play {

/// All that the game knows of sockets. Nothing here is called until the player asks to go online. Another way
/// into a room is another `net::Connection`, and neither the session nor a screen can tell them apart.
struct Network {
    std::function<std::unique_ptr<net::Connection>()> make_connection;
    net::Random random;
    /// Empty in a browser. Throws `sockets::CannotListen`.
    std::function<std::unique_ptr<sockets::Host>(int port, const std::string& code, sockets::Guests)> host{};
};

} // namespace ochimono::play
