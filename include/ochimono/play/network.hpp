#pragma once

#include "ochimono/net/connection.hpp"
#include "ochimono/sockets/host.hpp"
#include "ochimono/sockets/port_mapping.hpp"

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
    std::function<std::unique_ptr<sockets::PortMapping>(int port)> map_port{};
    /// Empty unless this is a page that can meet others, as a host or as a guest.
    std::function<std::unique_ptr<sockets::Host>(const net::Link& room)> host_in_page{};
    std::function<void(const std::string& address)> open_in_browser{};
    std::string published_page{}; ///< As the build names it.
};

} // namespace ochimono::play
