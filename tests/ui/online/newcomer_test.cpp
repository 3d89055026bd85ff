// What a room asks of and shows to someone who has not been in one, and what happens when it goes wrong.
#include "ochimono/app/stand_in.hpp"
#include "ochimono/play/room_session.hpp"
#include "ui/online/room_steps.hpp"

#include <future>

using namespace ochimono;
using namespace test::room_steps;

namespace {

view::Box box_of_text(Driver& game, const std::string& text) {
    const auto texts = game.texts();
    const auto found = std::ranges::find(texts, text, &view::DrawnText::text);
    REQUIRE(found != texts.end());
    return found->box;
}

} // namespace

TEST_CASE("online: a player with no name is asked for one, once") {
    Driver game;
    MemoryNetwork network(game);
    game.shell().files().choices().set("online.name_asked", 0);
    const Friend& ren = network.add_host("Ren", picked("versus"));
    ui::open_room(game.shell(), network.link());
    network.wait(200);
    REQUIRE(game.shows("Your name"));
    const bool answers = GENERATE(true, false);
    game.send({.type = platform::DeviceEvent::Type::text, .name = "Mei"});
    game.tap(answers ? "Return" : "Escape");
    network.wait(500);
    CHECK(game.shows("I am ready"));
    CHECK(ren.client->room().members[1].name == (answers ? "Mei" : "Player 2"));
}

TEST_CASE("online: a player with no name is called by a number in the reader's language") {
    Driver game("look.language = 'ja'");
    MemoryNetwork network(game);
    take_name(game, "Player One");
    network.add_host("", picked("versus"));
    ui::open_room(game.shell(), network.link());
    network.wait(200);
    for (const std::string name : {"プレイヤー1", "Player One"}) {
        CHECK(std::ranges::count(game.texts(), name, &view::DrawnText::text) == 1);
    }
}

TEST_CASE("online: one who has never played Drops is taught before being made ready") {
    const auto [mode, lessons] =
        GENERATE(table<std::string, int>({{"duel", 2}, {"blitz", 1}, {"versus", 0}}));
    Driver game;
    MemoryNetwork network(game);
    game.shell().files().choices().set("duel.lesson_seen", 0);
    game.shell().files().change_progress([](store::PuzzleProgress& progress) { progress.swap_seen = false; });
    const Friend& ren = join_a_friend(game, network, picked(mode));
    game.click("I am ready");
    for (int lesson = 0; lesson < lessons; ++lesson) {
        network.wait(500);
        CHECK_FALSE(ren.client->room().members[1].ready);
        game.tap("Escape");
    }
    network.wait(500);
    CHECK(ren.client->room().members[1].ready);

    game.click("Not ready after all");
    network.wait(500);
    game.click("I am ready");
    network.wait(500);
    CHECK(ren.client->room().members[1].ready);
}

TEST_CASE("online: a guest plays on the left, and is marked all through the match") {
    Driver game;
    MemoryNetwork network(game);
    start_match(game, network, {&join_a_friend(game, network, picked(GENERATE("versus", "duel")))});
    CHECK(box_of_text(game, "Mei (you)").x < box_of_text(game, "Ren").x);
}

TEST_CASE("online: a server that stops in a match gives a next step, which no hard drop takes") {
    Driver game;
    MemoryNetwork network(game);
    start_match(game, network, {&join_a_friend(game, network, picked("versus"))});
    network.hub().stop();
    for (int drop = 0; drop < 4; ++drop) {
        network.wait(1500);
        game.tap("Space");
    }
    CHECK(mentions(game, "Ask for a new link"));
    game.tap("Return");
    CHECK(game.shows("Own servers"));
}

TEST_CASE("online: the host can let the removed back in") {
    Driver game;
    MemoryNetwork network(game);
    host_a_room(game, network);
    network.add_friend("Ren");
    game.click("Remove someone");
    game.tap("Down, Return");
    network.wait(200);
    CHECK(network.add_friend("Ren").client->failure() == net::Failure::barred);
    game.tap("Down"); // The row may be out of view.
    game.click("Let the removed back in");
    network.wait(200);
    CHECK(network.add_friend("Ren").client->phase() == net::Client::Phase::joined);
}

TEST_CASE("online: a match goes on while the main thread is held, as by Windows' title bar") {
    Driver game;
    MemoryNetwork network(game);
    const Friend& ren = join_a_friend(game, network, picked("versus"));
    ren.client->set_ready(true);
    start_match(game, network, {});

    // Each turn of the stand-in is a step of made-up time.
    std::promise<void> released;
    const auto release = released.get_future();
    int turns = 0;
    app::StandIn stand_in([&] {
        for (int step = 0; step < 100 && turns < 12; ++step) {
            game.skip(net::Hub::step);
            game.shell().room()->game().update(game.now());
        }
        if (++turns == 12) {
            released.set_value();
        }
    });
    stand_in.begin_wait({});
    release.wait();
    stand_in.end_wait();

    CHECK(ren.client->match()->board(0).now() > net::rejoin_time);
    CHECK(ren.client->match()->time_waited() == 0);
    network.wait(200);
    CHECK(game.frontend().in_play());
}

TEST_CASE("online: a racer's own figures end before the rivals' boards begin") {
    constexpr float rivals_edge = 960;
    constexpr float figures_width = 120;
    Driver game({}, {1280, 720});
    MemoryNetwork network(game);
    start_match(game, network, {&join_a_friend(game, network, picked(GENERATE("blitz", "classic")))});
    CHECK(box_of_text(game, "1 / 2").x + figures_width < rivals_edge);
    CHECK(box_of_text(game, "Ren").x > rivals_edge);
}
