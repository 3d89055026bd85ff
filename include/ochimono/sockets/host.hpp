#pragma once

#include "ochimono/net/link.hpp"

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

// The server inside the game.
namespace ochimono::sockets {

inline constexpr int usual_port = 8474;

struct CannotListen : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whom a host lets in.
enum class Guests : std::uint8_t {
    nearby, ///< Those on this machine's own networks, even if a router forwards others.
    anywhere,
};

/// Who can reach one of this machine's addresses, as far as the address itself tells.
enum class Reach : std::uint8_t {
    internet,
    home_network,
    other_network, ///< A private one off the default route, such as a VPN's.
    this_machine,
    meeting, ///< This and the rest are for a room in a page, whose guests come by way of a tracker.
    no_tracker,
    no_path, ///< The last guest to find it could not get through.
};

struct OwnAddress {
    net::Link server;
    Reach reach;
};

/// A machine's IP addresses, as its system gives them.
struct Interfaces {
    std::vector<std::string> addresses{};
    /// Those that its default routes leave from. The others may be a virtual machine's or a VPN's.
    std::vector<std::string> routed{};
};

/// Those that a friend could dial, in the order of `Host::addresses`.
std::vector<OwnAddress> rank_addresses(const Interfaces& interfaces, int port,
                                       Guests guests = Guests::anywhere);

/// Whether that is a loopback, private, link-local or VPN's address, or in one of the machine's IPv6
/// networks.
bool is_nearby(const std::string& address, const Interfaces& interfaces);

/// Whether that is an IPv4 address that could be dialled from anywhere.
bool is_public_v4(const std::string& address);

/// Destroying it ends its room and closes the port.
class Host {
  public:
    virtual ~Host() = default;

    /// From the machine's own interfaces, the likeliest to suit a friend first. The last is this machine's
    /// loopback address, which is always there.
    [[nodiscard]] virtual std::vector<OwnAddress> addresses() const = 0;

    /// Whether the browser's build was found, so that a link also works in a browser.
    [[nodiscard]] virtual bool has_page() const = 0;
};

/// Listens on every interface. Port 0 takes any that is free. Holds the room with that code and no other.
/// Throws `CannotListen`. The browser's build does not have it.
std::unique_ptr<Host> host(int port, const std::string& code, Guests guests);

/// Only the browser's build has this. `room` has the page's address, a code and a meeting. The host has no
/// address until a tracker has answered or all have failed to, and then it has one.
std::unique_ptr<Host> host_in_page(const net::Link& room);

} // namespace ochimono::sockets
