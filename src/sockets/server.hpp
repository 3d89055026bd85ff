#pragma once

#include "listener.hpp"
#include "ochimono/net/hub.hpp"

namespace ochimono::sockets {

/// The hub, joined to a port and a clock.
class Server final : private net::Sockets {
  public:
    /// The options say where to listen, and their limits are filled in from `limits`. Throws `CannotListen`.
    Server(const Listener::Options& options, Site site, const net::Limits& limits);

    Listener& listener() { return *listener_; }

  private:
    void send(net::ConnectionId connection, std::string message) override;
    void close(net::ConnectionId connection) override;
    Listener::Handlers handlers();

    net::Hub hub_;
    std::unique_ptr<Listener> listener_;
};

} // namespace ochimono::sockets
