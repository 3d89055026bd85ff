#include "ochimono/sockets/host.hpp"

#include "system.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/udp.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

namespace ochimono::sockets {
namespace {

// In the order in which they are offered, after the default route's. A home's IPv6 address is public, but its
// router seldom lets a caller in and the friend may have no IPv6. Virtual machines and containers tend to
// take the other private ranges.
enum class Suitability : std::uint8_t {
    public_v4,
    usual_private_v4,
    other_private_v4,
    public_v6,
    private_v6
};

std::optional<Suitability> suitability_of(const boost::asio::ip::address& address) {
    if (address.is_v6()) {
        const int first = address.to_v6().to_bytes()[0];
        if ((first & 0xE0) == 0x20) {
            return Suitability::public_v6;
        }
        return (first & 0xFE) == 0xFC ? std::optional(Suitability::private_v6) : std::nullopt;
    }
    const auto bytes = address.to_v4().to_bytes();
    const auto in = [&](int first, int low, int high) {
        return bytes[0] == first && bytes[1] >= low && bytes[1] <= high;
    };
    if (in(0, 0, 255) || in(127, 0, 255) || in(169, 254, 254) || bytes[0] >= 224 ||
        (in(192, 0, 0) && bytes[2] == 0)) {
        return std::nullopt;
    }
    if (in(192, 168, 168)) {
        return Suitability::usual_private_v4;
    }
    // Hamachi and Radmin VPN help themselves to 25 and 26, which no home is given.
    const bool is_private = in(25, 0, 255) || in(26, 0, 255) || in(10, 0, 255) || in(172, 16, 31) ||
                            in(100, 64, 127) || in(198, 18, 19);
    return is_private ? Suitability::other_private_v4 : Suitability::public_v4;
}

bool is_public(std::optional<Suitability> kind) {
    return kind == Suitability::public_v4 || kind == Suitability::public_v6;
}

std::optional<boost::asio::ip::address> ip_address_in(const std::string& text) {
    boost::system::error_code error;
    const auto address = boost::asio::ip::make_address(text, error);
    return error ? std::nullopt : std::optional(address);
}

// One network has a whole /64 of IPv6 addresses.
bool share_a_v6_network(const boost::asio::ip::address& one, const boost::asio::ip::address& other) {
    if (!one.is_v6() || !other.is_v6()) {
        return false;
    }
    const auto bytes = one.to_v6().to_bytes();
    return std::equal(bytes.begin(), bytes.begin() + 8, other.to_v6().to_bytes().begin());
}

bool is_link_local(const boost::asio::ip::address& address) {
    return address.is_v6() ? address.to_v6().is_link_local() : address.to_v4().to_uint() >> 16U == 0xA9FE;
}

// Connecting a datagram socket sends nothing. It only makes the system choose a route and a source address.
std::optional<std::string> source_towards(const char* destination) {
    constexpr std::uint16_t discard_port = 9;
    boost::asio::io_context io;
    boost::asio::ip::udp::socket socket(io);
    try {
        socket.connect({boost::asio::ip::make_address(destination), discard_port});
        return socket.local_endpoint().address().to_string();
    } catch (const boost::system::system_error&) {
        return std::nullopt; // There is no such route.
    }
}

} // namespace

Interfaces own_interfaces() {
    Interfaces found{.addresses = interface_addresses()};
    // These are reserved for documentation, so only a default route leads to them.
    for (const char* nowhere : {"203.0.113.1", "2001:db8::1"}) {
        if (auto source = source_towards(nowhere)) {
            found.routed.push_back(std::move(*source));
        }
    }
    return found;
}

bool is_public_v4(const std::string& address) {
    const auto parsed = ip_address_in(address);
    return parsed && suitability_of(*parsed) == Suitability::public_v4;
}

bool is_nearby(const std::string& address, const Interfaces& interfaces) {
    const auto peer = ip_address_in(address);
    if (!peer) {
        return false;
    }
    const auto kind = suitability_of(*peer);
    if (!kind) {
        return peer->is_loopback() || is_link_local(*peer);
    }
    return !is_public(kind) || std::ranges::any_of(interfaces.addresses, [&](const std::string& text) {
        const auto own = ip_address_in(text);
        return own && share_a_v6_network(*own, *peer);
    });
}

std::vector<OwnAddress> rank_addresses(const Interfaces& interfaces, int port, Guests guests) {
    std::multimap<std::tuple<bool, bool, Suitability>, OwnAddress> usable;
    for (const std::string& text : interfaces.addresses) {
        const auto address = ip_address_in(text);
        const auto kind = address ? suitability_of(*address) : std::nullopt;
        if (!address || !kind || (guests == Guests::nearby && !is_nearby(text, interfaces))) {
            continue;
        }
        const bool is_aside = std::ranges::count(interfaces.routed, text) == 0;
        const Reach reach = is_public(kind) && guests == Guests::anywhere ? Reach::internet
                            : is_aside && !interfaces.routed.empty()      ? Reach::other_network
                                                                          : Reach::home_network;
        usable.emplace(std::tuple(is_aside, address->is_v6(), *kind),
                       OwnAddress{{.host = text, .port = port}, reach});
    }
    std::vector<OwnAddress> ranked;
    ranked.reserve(usable.size() + 1);
    for (const auto& [rank, own] : usable) {
        ranked.push_back(own);
    }
    ranked.push_back({{.host = "127.0.0.1", .port = port}, Reach::this_machine});
    return ranked;
}

} // namespace ochimono::sockets
