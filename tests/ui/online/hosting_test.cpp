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

TEST_CASE("hosting: a link that arrives in a match asks before it leaves, and no hard drop answers") {
    const bool is_to_host = GENERATE(false, true);
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("versus"));
    start_match(game, network, {&ren});
    network.add_host("Aoi", picked("duel"));
    const auto follow_link = [&, link = network.link()] {
        is_to_host ? ui::ask_to_host(game.shell()) : ui::open_room(game.shell(), link);
    };

    follow_link();
    game.tap("Down, Space");
    network.wait(2000);
    CHECK(mentions(game, "You forfeit this match."));
    game.click("Stay");
    network.wait(200);
    CHECK(game.frontend().in_play());
    CHECK_FALSE(ren.outcome);

    follow_link();
    network.wait(1000);
    game.click("Leave");
    network.wait(500);
    CHECK(game.shows(is_to_host ? "Where is your friend?" : "Aoi"));
    REQUIRE(ren.outcome);
    CHECK(ren.outcome->standings[1].forfeited);
    CHECK(kept_replays(game).size() == 1);
}

TEST_CASE("hosting: a machine that is on no network says so, and asks no router") {
    Driver game;
    MemoryNetwork network(game);
    network.is_unplugged = true;
    host_for_elsewhere(game, network);
    CHECK(mentions(game, "not on any network"));
    CHECK(network.ports_asked_for == 0);
    CHECK_FALSE(network.is_hosting());

    game.click("Back");
    game.click("Host");
    game.click("On this network");
    network.wait(200);
    CHECK(mentions(game, "works only on this machine"));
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

        ui::Browser browser;
        browser.address = "https://example.org/";
        browser.show_room = [](const std::string& /*link*/) {};
        game.shell().set_browser(browser);
        auto in_page = std::make_shared<play::Network>(game.shell().network());
        in_page->host = {};
        in_page->host_in_page = [](const net::Link& /*room*/) { return nullptr; };
        game.shell().set_network(in_page);
        ui::ask_to_host(game.shell());
        look("hosting-in-page");
        game.tap("Escape");
        network.own_wire().answer = net::Connection::State::dialling;
        ui::open_room(game.shell(), room_in_a_page);
        look("hosting-looking");
    });
}

} // namespace ochimono::test
