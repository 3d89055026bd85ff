#include "ochimono/sockets/host.hpp"

#include <boost/asio/ip/address.hpp>

#include <map>
#include <optional>

namespace ochimono::sockets {
namespace {

// In the order in which they are offered. A home's IPv6 address is public, but its router seldom lets a
// caller in and the friend may have no IPv6. Virtual machines and containers tend to take the other private
// ranges.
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
    if (in(0, 0, 255) || in(127, 0, 255) || in(169, 254, 254)) {
        return std::nullopt;
    }
    if (in(192, 168, 168)) {
        return Suitability::usual_private_v4;
    }
    const bool is_private = in(10, 0, 255) || in(172, 16, 31) || in(100, 64, 127) || in(198, 18, 19);
    return is_private ? Suitability::other_private_v4 : Suitability::public_v4;
}

} // namespace

std::vector<OwnAddress> rank_addresses(const std::vector<std::string>& addresses, int port) {
    std::multimap<Suitability, std::string> usable;
    for (const std::string& text : addresses) {
        boost::system::error_code error;
        const auto address = boost::asio::ip::make_address(text, error);
        if (const auto suitability = error ? std::nullopt : suitability_of(address)) {
            usable.emplace(*suitability, text);
        }
    }
    std::vector<OwnAddress> ranked;
    for (const auto& [suitability, text] : usable) {
        const bool is_public = suitability == Suitability::public_v4 || suitability == Suitability::public_v6;
        ranked.push_back({{.host = text, .port = port}, is_public ? Reach::internet : Reach::home_network});
    }
    ranked.push_back({{.host = "127.0.0.1", .port = port}, Reach::this_machine});
    return ranked;
}

} // namespace ochimono::sockets
