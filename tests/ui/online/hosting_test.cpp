#include "ochimono/platform/system.hpp"
#include "ochimono/play/room_session.hpp"
#include "ochimono/store/settings_file.hpp"
#include "ui/online/room_steps.hpp"

namespace ochimono::test {
namespace {

using namespace room_steps;
using Router = sockets::PortMapping::State;

constexpr const char* room_in_a_page =
    "https://example.org/play/#room=0123456789abcdef00112233445566778899aabb";

void host_for_elsewhere(Driver& game, MemoryNetwork& network) {
    game.open_online();
    game.click("Host");
    game.click("Elsewhere");
    network.wait(200);
}

} // namespace

TEST_CASE("hosting: the link for elsewhere waits for the router, and the port is given back") {
    Driver game;
    MemoryNetwork network(game);
    host_for_elsewhere(game, network);
    CHECK(network.ports_asked_for == 1);
    platform::set_clipboard_text("as it was");
    game.click("Copy link");
    CHECK(platform::clipboard_text() == "as it was");

    network.router = {Router::open, {.host = "203.0.113.9", .port = 8500}};
    network.wait(100);
    game.click("Copy link");
    CHECK(platform::clipboard_text() == "http://203.0.113.9:8500/" + net::parse_link(network.link()).code);
    game.shell().leave_room();
    CHECK(network.ports_asked_for == 0);
}

TEST_CASE("hosting: a router that gives no port is named, with the next way") {
    const auto [state, words] =
        GENERATE(table<Router, std::string>({{Router::no_answer, "does not answer"},
                                             {Router::refused, "has refused"},
                                             {Router::shared_address, "shares its"}}));
    const bool has_page = GENERATE(false, true);
    Driver game(has_page ? "online.page = 'example.org/play'" : "");
    MemoryNetwork network(game);
    host_for_elsewhere(game, network);
    network.router.state = state;
    network.wait(100);
    CHECK(mentions(game, words));
    if (has_page) {
        game.click("Host in the browser");
        CHECK(network.opened_in_browser == std::vector<std::string>{"https://example.org/play/#host"});
        CHECK_FALSE(network.is_hosting());
    } else {
        CHECK(mentions(game, "challenge"));
        game.click("Stay");
        network.wait(200);
        CHECK_FALSE(game.shows("Stay"));
        CHECK(mentions(game, words));
    }
}

TEST_CASE("hosting: the desktop hands a room that is in a page to the browser, once asked") {
    Driver game;
    MemoryNetwork network(game);
    ui::open_room(game.shell(), fmt::format("Come! {}.", room_in_a_page));
    CHECK(network.opened_in_browser.empty());
    game.click("Open it in the browser");
    CHECK(network.opened_in_browser == std::vector<std::string>{room_in_a_page});
    CHECK(network.dials() == 0);
}

TEST_CASE("hosting: opening the link of the room that one is in does not leave it") {
    Driver game;
    MemoryNetwork network(game);
    if (GENERATE(false, true)) {
        host_a_room(game, network);
    } else {
        join_a_friend(game, network, picked("versus"));
    }
    const auto dials = network.dials();
    ui::open_room(game.shell(), network.link());
    network.wait(200);
    REQUIRE(game.shell().room() != nullptr);
    CHECK_FALSE(game.shell().room()->client().failure());
    CHECK(network.dials() == dials);
}

TEST_CASE("hosting: a player's own trackers are checked, typed or in the file") {
    Driver game;
    game.shell().set_browser({});
    game.open_online();
    game.click("Own servers");
    game.click("Trackers");
    game.send({.type = platform::DeviceEvent::Type::text, .name = "https://example.org"});
    game.tap("Return");
    CHECK(mentions(game, "Give up to 8 addresses"));
    game.tap("Escape");
    game.click("Trackers");
    game.send({.type = platform::DeviceEvent::Type::text, .name = "wss://example.org  default"});
    game.tap("Return");
    game.relaunch();
    CHECK(game.shell().settings().trackers == std::vector<std::string>{"wss://example.org", "default"});

    const auto parsed = store::parse_settings("[online]\nice_servers = ['example.org']\ntrackers = []", {});
    CHECK(parsed.settings.trackers.empty());
    CHECK(parsed.settings.ice_servers == store::Settings{}.ice_servers);
    REQUIRE(parsed.complaints.size() == 1);
    CHECK(parsed.complaints[0].starts_with("line 2: ice_servers: must be a list"));
}

TEST_CASE("hosting: its screens are whole") {
    in_every_form([](Driver& game, const Look& look) {
        MemoryNetwork network(game);
        host_for_elsewhere(game, network);
        look("hosting-asking");
        network.router = {Router::open, {.host = "203.0.113.9", .port = 8500}};
        network.wait(100);
        look("hosting-open");
        network.router.state = Router::shared_address;
        network.wait(100);
        look("hosting-shut");
        game.click("Stay");
        look("hosting-stayed");
        game.shell().leave_room();
        game.click("Own servers");
        look("hosting-own");
    });
}

} // namespace ochimono::test
