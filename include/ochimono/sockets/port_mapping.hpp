#pragma once

#include "ochimono/net/link.hpp"

#include <cstdint>
#include <functional>
#include <memory>

namespace ochimono::sockets {

/// A TCP port of the home's router that leads to one of this machine's, by UPnP or NAT-PMP. Its lease is
/// renewed while this lives, and given back when it is destroyed. No call waits for the router.
class PortMapping {
  public:
    enum class State : std::uint8_t {
        asking,
        open,
        no_answer,      ///< No router offers it.
        refused,        ///< The router answered, and gave no port.
        shared_address, ///< The router's outer address is itself behind another, as at many providers.
    };

    struct Status {
        State state = State::asking;
        net::Link server{}; ///< The outer address and port, while it is open.
    };

    virtual ~PortMapping() = default;

    /// It can change again after `open`, if a renewal fails or the outer address changes.
    [[nodiscard]] virtual Status status() const = 0;
};

/// A second mapping is `asking` until the first has given its port back. A page cannot call this.
/// `wake` is called, from any thread, when the status has changed, and never once the mapping is destroyed.
std::unique_ptr<PortMapping> map_port(int port, std::function<void()> wake);

} // namespace ochimono::sockets
