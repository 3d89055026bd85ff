#pragma once

#include "ochimono/net/connection.hpp"
#include "ochimono/sockets/host.hpp"

#include <functional>
#include <memory>

namespace ochimono::ui {

/// All that the screens know of sockets. Nothing here is called until the player asks to go online.
struct Network {
    std::function<std::unique_ptr<net::Connection>()> make_connection;
    net::Random random;
    /// Empty in a browser. Throws `sockets::CannotListen`.
    std::function<std::unique_ptr<sockets::Host>(int port)> host{};
};

} // namespace ochimono::ui
