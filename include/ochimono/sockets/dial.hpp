#pragma once

#include "ochimono/net/connection.hpp"

#include <functional>
#include <memory>

namespace ochimono::sockets {

/// A WebSocket that is not yet dialled. `wake` is called, from any thread, when a message has come or the
/// state has changed, and never once the connection is destroyed.
///
/// A browser does not tell a page why a socket failed, so there every failure is `closed`.
std::unique_ptr<net::Connection> make_connection(std::function<void()> wake);

/// The system's own source, for codes and secrets.
net::Random system_random();

} // namespace ochimono::sockets
