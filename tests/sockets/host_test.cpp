#include "ochimono/sockets/host.hpp"
#include "support/testing.hpp"

namespace ochimono::sockets {

TEST_CASE("a host offers first the address that a friend is likeliest to reach") {
    const auto ranked =
        rank_addresses({.addresses = {"127.0.0.1", "fe80::1%eth0", "2001:db8::7", "172.17.0.1", "169.254.3.3",
                                      "192.168.1.20", "::1", "203.0.113.9", "fd00::2"}},
                       8474);
    std::vector<std::pair<std::string, Reach>> offered;
    offered.reserve(ranked.size());
    for (const auto& [server, reach] : ranked) {
        offered.emplace_back(server.authority(), reach);
    }
    CHECK(offered == decltype(offered){{"203.0.113.9:8474", Reach::internet},
                                       {"192.168.1.20:8474", Reach::home_network},
                                       {"172.17.0.1:8474", Reach::home_network},
                                       {"[2001:db8::7]:8474", Reach::internet},
                                       {"[fd00::2]:8474", Reach::home_network},
                                       {"127.0.0.1:8474", Reach::this_machine}});
}

TEST_CASE("a host's first link is on the default route, and not that of Hamachi, Radmin or VirtualBox") {
    const auto ranked =
        rank_addresses({.addresses = {"25.40.1.2", "26.7.8.9", "192.168.56.1", "2001:db8::7", "10.0.0.5"},
                        .routed = {"10.0.0.5", "2001:db8::7"}},
                       80);
    REQUIRE(ranked.size() == 6);
    CHECK(ranked[0].server.host == "10.0.0.5");
    CHECK(ranked[0].reach == Reach::home_network);
    CHECK(ranked[1].server.host == "2001:db8::7");
    for (const int adapter : {2, 3, 4}) {
        CHECK(ranked[adapter].reach == Reach::other_network);
    }
}

TEST_CASE("a host for those nearby takes and offers only addresses of its own networks") {
    const Interfaces own{.addresses = {"203.0.113.9", "2001:db8:0:1::7", "192.168.1.20"}};
    for (const char* neighbour : {"127.0.0.1", "::1", "192.168.7.7", "10.1.2.3", "172.31.0.1", "169.254.3.3",
                                  "fe80::2", "100.100.1.1", "25.40.1.2", "fd00::2", "2001:db8:0:1:ffff::1"}) {
        CAPTURE(neighbour);
        CHECK(is_nearby(neighbour, own));
    }
    for (const char* stranger :
         {"203.0.113.10", "172.32.0.1", "2001:db8:0:2::7", "224.0.0.1", "", "router"}) {
        CAPTURE(stranger);
        CHECK_FALSE(is_nearby(stranger, own));
    }
    const auto ranked = rank_addresses(own, 80, Guests::nearby);
    REQUIRE(ranked.size() == 3);
    CHECK(ranked[0].server.host == "192.168.1.20");
    CHECK(ranked[1].server.host == "2001:db8:0:1::7");
    CHECK(ranked[1].reach == Reach::home_network);
}

TEST_CASE("a machine with no network offers its loopback address") {
    const auto ranked = rank_addresses({}, 80);
    REQUIRE(ranked.size() == 1);
    CHECK(ranked[0].reach == Reach::this_machine);
}

} // namespace ochimono::sockets
