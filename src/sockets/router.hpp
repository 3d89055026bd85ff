#pragma once

#include "ochimono/sockets/port_mapping.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ochimono::sockets {

/// A home's router, asked in one protocol. Any call may block for seconds, and no answer is to be trusted.
class Router {
  public:
    struct Lease {
        int outer_port;
        std::chrono::seconds time;
    };

    Router() = default;
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    virtual ~Router() = default;

    /// Nothing if the router does not answer, and empty if it answers that it has none.
    virtual std::optional<std::string> outer_address() = 0;

    /// Takes or renews a lease. The router may give another outer port, or another time.
    virtual std::optional<Lease> forward(int port, Lease wanted) = 0;
    virtual void give_back(int port, int outer_port) = 0;
};

/// Each is null if there is none.
std::unique_ptr<Router> find_upnp_router();
std::unique_ptr<Router> find_nat_pmp_router();

using FindRouter = std::function<std::unique_ptr<Router>()>;

/// Looks for a router in all those ways at once, and takes a port from the first that gives one.
std::unique_ptr<PortMapping> map_port_by(const std::vector<FindRouter>& ways, int port,
                                         std::function<void()> wake);

} // namespace ochimono::sockets
