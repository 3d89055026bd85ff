#include "ochimono/game/playback.hpp"
#include "ochimono/game/variations.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "support/testing.hpp"
#include "ui/online/room_steps.hpp"

#include <set>

using namespace ochimono;
using namespace test::room_steps;
using Type = platform::DeviceEvent::Type;

TEST_CASE("online: nothing is opened until the player asks, and leaving closes the port") {
    Driver game;
    MemoryNetwork network(game);
    game.open_online();
    game.tap("Pad A");
    CHECK(game.shows("Where is your friend?"));
    CHECK_FALSE(network.is_hosting());
    CHECK(network.dials() == 0);

    game.tap("Pad A");
    network.wait(200);
    CHECK(network.is_hosting());
    CHECK(network.ports_asked_for == 0);
    CHECK(mentions(game, "It works on your home network."));
    game.click("Copy link");
    const net::Link copied = net::parse_link(platform::clipboard_text());
    CHECK(copied.host == "192.168.1.20");
    CHECK(copied.code == net::parse_link(network.link()).code);

    Friend& ren = network.add_friend("Ren");
    game.tap("Pad B, Pad A");
    CHECK(game.shows("Ren"));
    game.tap("Pad B, Pad Down, Pad A");
    network.wait(200);
    CHECK_FALSE(network.is_hosting());
    CHECK(ren.client->failure() == net::Failure::server_stopped);
}

TEST_CASE("online: a free port takes the place of one that is in use") {
    Driver game;
    MemoryNetwork network(game);
    game.shell().files().choices().set("online.port", test::busy_port);
    host_a_room(game, network);
    CHECK(mentions(game, ":40000/"));
}

TEST_CASE("online: a link is pasted from a message, and a wrong one is refused") {
    Driver game;
    MemoryNetwork network(game);
    const Friend& ren = network.add_host("Ren", picked("versus"));
    game.open_online();
    game.click("Join");
    platform::set_clipboard_text("example.org/short");
    game.tap("Pad Y, Return");
    CHECK(mentions(game, "This is not a room's link"));
    platform::set_clipboard_text("come and play " + network.link() + " !\r\n");
    game.tap("Pad Y, Return");
    network.wait(200);
    CHECK(game.shows("Ren"));
    CHECK(ren.client->room().members.size() == 2);
    CHECK_FALSE(game.shows("Remove someone"));
}

TEST_CASE("online: a room that a command makes has the rules that it asked for") {
    Driver game;
    MemoryNetwork network(game);
    take_name(game, "Mei");
    const game::Setup league{.tetris = {.custom = game::league_rules()}, .rounds = 3};
    ui::open_new_room(game.shell(), "https://example.org/play", picked("versus", league), {});
    network.wait(200);
    const game::Setup& made = network.add_friend("Ren").client->room().game.setup;
    CHECK(made.tetris.custom == game::league_rules());
    CHECK(made.rounds == 3);
}

TEST_CASE("online: a named server is remembered") {
    Driver game;
    MemoryNetwork network(game);
    game.open_online();
    game.click("Own servers");
    game.click("Use a server");
    game.send({.type = Type::text, .name = "https://example.org/play"});
    game.tap("Return");
    network.wait(200);
    CHECK(network.link().starts_with("https://example.org/play/"));
    CHECK(game.shows("I am ready"));
    CHECK_FALSE(network.is_hosting());
    CHECK(game.shell().files().choices().text("online.server") == "https://example.org/play/");
}

TEST_CASE("online: each way of failing to come in has its own words") {
    using enum net::Connection::State;
    Driver game;
    MemoryNetwork network(game);
    const auto fails_with = [&](const std::string& link, net::Failure failure) {
        ui::open_room(game.shell(), link);
        network.wait(net::rejoin_time);
        CHECK(game.shows("Could not go into the room"));
        CHECK(mentions(game, std::string(sentence_of(failure))));
        game.tap("Escape");
        CHECK(game.shell().screens().size() == 1);
    };
    network.add_host("Ren", picked("versus"));
    for (int count = 1; count < net::most_members; ++count) {
        network.add_friend("Guest");
    }
    const std::string link = network.link();
    fails_with(link, net::Failure::room_full);
    fails_with("example.org/" + net::new_code([] { return 7U; }), net::Failure::no_such_room);
    for (const auto& [answer, failure] : {std::pair{bad_certificate, net::Failure::bad_certificate},
                                          {not_a_server, net::Failure::not_a_server},
                                          {closed, net::Failure::unreachable}}) {
        network.own_wire().answer = answer;
        fails_with(link, failure);
    }
}

TEST_CASE("online: the host picks the game, and can remove someone") {
    Driver game;
    MemoryNetwork network(game);
    host_a_room(game, network);
    const Friend& ren = network.add_friend("Ren");
    const auto seen = [&] {
        network.wait(200);
        return ren.client->room().game;
    };
    game.tap("Down, Down, Down, Right, Right");
    CHECK(seen().setup.rounds == 4);
    game.tap("Down, Right");
    CHECK(seen().setup.tetris.custom == game::presets().front());
    CHECK(seen().setup.rounds == 4);
    game.tap("Up, Up, Right, Right, Down, Right");
    CHECK_FALSE(seen().setup.tetris.custom);
    CHECK(seen().mode->id == "sprint");
    CHECK(seen().setup.tetris.lines == 100);

    game.click("Remove someone");
    game.tap("Down, Return");
    network.wait(200);
    CHECK(ren.client->failure() == net::Failure::removed);
}

TEST_CASE("online: a match is kept with names and handling, from one's own seat, and R is the rematch") {
    Driver game("handling.das = 90");
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("versus"));
    start_match(game, network, {&ren});
    game.tap("Left, Space, Right, Space");
    network.tap(ren, Action::hard, 14);
    network.wait(results_are_up);
    CHECK(game.shows("You win"));
    CHECK(game.shows("1 – 0"));

    const std::vector<game::Replay> kept = kept_replays(game);
    REQUIRE(kept.size() == 1);
    const game::Setup& setup = kept[0].setup;
    CHECK(setup.own_seat == 1);
    CHECK(setup.seats[0].name == "Ren");
    CHECK(setup.seats[1].name == "Mei");
    CHECK(setup.seats[1].keys.handling.das == 90);
    CHECK(setup.seats[0].keys.handling.das == tetris::Handling{}.das);
    CHECK(kept[0].inputs == ren.outcome->recording().inputs);
    CHECK(game.shell().files().games().unfinished().wait()->empty());

    game::Session start(kept[0]);
    start.seek(1);
    CHECK(game::take_over(start, 1).setup.seats[0].player.is_machine());

    ren.client->set_ready(true);
    game.tap("R");
    network.wait(whole_countdown);
    CHECK(ren.client->match()->number() == 2);
    CHECK(game.frontend().in_play());
    CHECK(game.shell().screens().size() == 3);
}

TEST_CASE("online: a key shows in the very next frame, as it does offline") {
    Driver game;
    MemoryNetwork network(game);
    start_match(game, network, {&join_a_friend(game, network, picked("versus"))});
    game.texts();
    game.press("Left");
    game.frontend().update(game.now());
    game.frontend().draw();
    CHECK(game.window().canvas().present());
}

TEST_CASE("online: neither lost focus nor the menu pauses, and giving up forfeits") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("versus"));
    start_match(game, network, {&ren});
    game.press("Down");
    game.send({.type = Type::focus_lost});
    CHECK(game.frontend().in_play());
    game.tap("Escape");
    network.wait(5000);
    CHECK(ren.client->match()->time_waited() == 0);
    CHECK(pieces_seen_by(ren, 1) == 0); // The soft drop was let go.
    game.click("Give up");
    network.wait(results_are_up);
    CHECK(game.shows("You forfeit to Ren"));
    CHECK(kept_replays(game).size() == 1);
}

TEST_CASE("online: a dropped friend is waited for by name, comes back, and at last forfeits") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("versus"));
    start_match(game, network, {&ren});
    ren.wire->cut = true;
    network.wait(5000);
    CHECK(game.shows("Waiting for"));
    CHECK_FALSE(game.shows("your connection"));
    ren.wire->cut = false;
    network.wait(6000);
    CHECK_FALSE(game.shows("Waiting for"));
    ren.wire->cut = true;
    network.wait(net::rejoin_time + net::longest_silence + results_are_up);
    CHECK(game.shows("You win by forfeit"));
}

TEST_CASE("online: one's own dropped link loses nothing, and a match is kept even if it never comes back") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("versus"));
    start_match(game, network, {&ren});
    network.own_wire().cut = true;
    game.tap("Space, Space");
    network.wait(5000);
    CHECK(game.shows("your connection"));
    network.own_wire().cut = false;
    network.wait(6000);
    CHECK(pieces_seen_by(ren, 1) == 2);

    network.own_wire().cut = true;
    network.wait(net::rejoin_time + net::longest_silence);
    CHECK(mentions(game, std::string(sentence_of(net::Failure::link_lost))));
    CHECK(kept_replays(game).size() == 1);
}

TEST_CASE("online: a match under custom rules is kept with them") {
    Driver game;
    MemoryNetwork network(game);
    const tetris::Variation rules = game::presets().back();
    Friend& ren = join_a_friend(game, network, picked("versus", {.tetris = {.custom = rules}}));
    CHECK(mentions(game, rules.name));
    start_match(game, network, {&ren});
    network.tap(ren, Action::hard, 40);
    network.wait(results_are_up);
    const std::vector<game::Replay> kept = kept_replays(game);
    REQUIRE(kept.size() == 1);
    CHECK(kept[0].setup.tetris.custom == rules);
}

TEST_CASE("online: one who comes in mid-match watches, keeps nothing, and plays the winner") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = network.add_host("Ren", picked("versus"));
    Friend& aoi = network.add_friend("Aoi");
    ren.client->set_ready(true);
    aoi.client->set_ready(true);
    network.wait(2 * whole_countdown);
    ui::open_room(game.shell(), network.link());
    network.wait(1000);
    CHECK(game.frontend().in_play());
    game.tap("Space, Escape");
    game.click("Watch the match");
    network.tap(ren, Action::hard, 14);
    network.wait(results_are_up);
    CHECK(game.shows("Aoi wins"));
    CHECK(pieces_seen_by(ren, 1) == 0);
    CHECK(kept_replays(game).empty());

    start_match(game, network, {&aoi});
    CHECK(aoi.client->match()->own().has_value());
    CHECK(ren.client->match()->own() == std::nullopt);
    CHECK(game.shows("Menu"));
}

TEST_CASE("online: in a race one who is out can follow the others") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("ultra"));
    Friend& aoi = network.add_friend("Aoi");
    start_match(game, network, {&ren, &aoi});
    CHECK(game.shows("Aoi"));
    top_out(game, network);
    game.tap("Tab");
    CHECK(game.shows("Watching Aoi"));
    game.click("Ren");
    CHECK(game.shows("Watching Ren"));
    ren.client->give_up();
    aoi.client->give_up();
    network.wait(results_are_up);
    CHECK(game.shows("1 / 3"));
    const std::vector<game::Replay> kept = kept_replays(game);
    REQUIRE(kept.size() == 1);
    CHECK(kept[0].setup.seats[0].name == "Mei");
}

TEST_CASE("online: the last one left in a race for points may stop once ahead") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("ultra"));
    start_match(game, network, {&ren});
    ren.client->give_up();
    network.wait(one_second);
    game.tap("Space");
    network.wait(one_second);
    game.tap("Escape");
    game.click("Give up");
    network.wait(results_are_up);
    REQUIRE(ren.outcome);
    CHECK(ren.outcome->standings[0].place == 2);
    CHECK(ren.outcome->standings[1].place == 1);
    CHECK_FALSE(ren.outcome->standings[1].forfeited);
}

TEST_CASE("online: a guest sees the keys, gets the results in the room, and is told of another game") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("ultra"));
    CHECK(game.shows("Hard drop"));
    start_match(game, network, {&ren});
    top_out(game, network);
    game.tap("Escape");
    CHECK(game.shows("Watch the match"));
    ren.client->give_up();
    network.wait(results_are_up);
    CHECK(game.shows("Rematch"));
    ren.client->pick_game(picked("duel"));
    network.wait(200);
    CHECK_FALSE(game.shows("Rematch"));
    CHECK(game.shows("Duel"));
}

TEST_CASE("online: the mouse pops in one's own field of Drops, wherever that is drawn") {
    const std::string mode = GENERATE("duel", "blitz");
    Driver game({}, {800, 600});
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked(mode));
    start_match(game, network, {&ren});
    game.texts();
    for (int x = 10; x < 800; x += 8) {
        game.send({.type = Type::pointer_move, .x = view::real(x), .y = 300});
        network.wait(25);
    }
    ren.client->leave();
    if (mode == "blitz") {
        game.tap("Escape");
        game.click("Give up");
    }
    network.wait(results_are_up);
    std::set<int> columns;
    const game::Replay kept = kept_replays(game).at(0);
    for (const Input& input : kept.inputs) {
        if (input.action == Action::point && input.seat == (mode == "duel" ? 1 : 0)) {
            columns.insert(input.column);
        }
    }
    CHECK(std::ssize(columns) == drops::side);
}

TEST_CASE("online: results outlast a server that stops") {
    Driver game;
    MemoryNetwork network(game);
    Friend& ren = join_a_friend(game, network, picked("versus"));
    start_match(game, network, {&ren});
    top_out(game, network);
    network.wait(results_are_up);
    network.hub().stop();
    network.wait(200);
    CHECK(game.shows("You lose to Ren"));
    CHECK(game.shows("0 – 1"));
    CHECK(game.shows("Attack / piece"));
    CHECK(game.shows("Garbage cleared"));
    CHECK_FALSE(game.shows("Rematch"));
    game.tap("Escape");
    CHECK(game.shows("You are no longer in the room"));
}

TEST_CASE("online: the menu, a full room and a race of eight are whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        MemoryNetwork network(game);
        game.open_online();
        for (int row = 0; row < 4; ++row) {
            look(fmt::format("online-{}", row));
            game.tap("Down");
        }
        game.tap("Return");
        look("online-where");
        game.tap("Return");
        network.wait(200);
        look("online-alone");
        game.click("Address");
        look("online-public");
        std::vector<Friend*> others{&network.add_friend("WWWWWWWWWWWW"), &network.add_friend("さくら")};
        look("online-three");
        while (others.size() < net::most_members - 1) {
            others.push_back(&network.add_friend(fmt::format("Friend {}", others.size())));
        }
        look("online-full");
        const auto scroll_to = [&](const std::string& label) { // A phone shows only some of the rows.
            for (int row = 0; row < 20 && !game.shows(label); ++row) {
                game.tap("Up");
            }
        };
        scroll_to("Game");
        for (int row = 0; row < 2; ++row) {
            game.click("Game");
        }
        scroll_to("I am ready");
        network.wait(200);
        start_match(game, network, others);
        network.tap(*others[0], Action::hard, 14);
        network.tap(*others[1], Action::hard, 4);
        others[2]->client->give_up();
        network.wait(1000);
        look("online-race");
        for (Friend* other : others) {
            other->client->give_up();
        }
        top_out(game, network);
        network.wait(results_are_up);
        look("online-race-results");
    });
}

TEST_CASE("online: in a race of any size, the other boards keep clear of one's own figures") {
    const std::string mode = GENERATE("blitz", "classic");
    const int rivals = GENERATE(1, 6);
    test::in_every_form([&](Driver& game, const test::Look& look) {
        MemoryNetwork network(game);
        std::vector<Friend*> others{&join_a_friend(game, network, picked(mode))};
        while (std::ssize(others) < rivals) {
            others.push_back(&network.add_friend(fmt::format("Friend {}", others.size())));
        }
        start_match(game, network, others);
        look(fmt::format("online-race-{}-{}", mode, rivals));
    });
}

TEST_CASE("online: each game is whole from its countdown to its results") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        MemoryNetwork network(game);
        Friend& ren = join_a_friend(game, network, picked("versus"));
        for (const std::string mode : {"versus", "duel", "classic", "blitz"}) {
            ren.client->pick_game(picked(mode));
            network.wait(200);
            ren.client->set_ready(true);
            look("online-guest-" + mode);
            game.click("I am ready");
            network.wait(300);
            look("online-count-" + mode);
            network.wait(whole_countdown);
            network.own_wire().cut = true;
            network.wait(2000);
            look("online-cut-" + mode);
            network.own_wire().cut = false;
            network.wait(whole_countdown);
            game.tap("Escape");
            look("online-menu-" + mode);
            game.click("Give up");
            network.wait(200);
            ren.client->give_up();
            network.wait(results_are_up);
            look("online-results-" + mode);
            ren.client->pick_game(picked("sprint"));
            network.wait(200);
            look("online-next-game-" + mode);
            game.tap("Escape");
        }
        ren.client->remove(
            ren.client->room().members[ren.client->room().members[0].name == "Mei" ? 0 : 1].id);
        network.wait(200);
        look("online-removed");
        for (int failure = 0; failure <= static_cast<int>(net::Failure::link_lost); ++failure) {
            view::tr(sentence_of(static_cast<net::Failure>(failure)));
        }
    });
}
