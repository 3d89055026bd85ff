#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;
using Type = platform::DeviceEvent::Type;

namespace {

const game::Session& session_of(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session();
}

std::pair<int, int> pieces_of(Driver& game) {
    const auto& versus = std::get<game::Versus>(session_of(game).match().rules());
    return {versus.totals(0).pieces, versus.totals(1).pieces};
}

bool moves_within(Driver& game, Tick time) {
    game.texts();
    game.wait(time);
    game.frontend().draw();
    return game.window().canvas().present();
}

} // namespace

TEST_CASE("the card in the Versus menu is about the tile that is selected") {
    Driver game;
    game.click("Versus");
    const auto times_shown = [&](std::string_view text) {
        return std::ranges::count(game.texts(), text, &view::DrawnText::text);
    };
    CHECK(times_shown("Mochi") == 2);
    game.tap("Up, Right");
    CHECK(times_shown("Online") == 2);
    CHECK(times_shown("Mochi") == 1);
}

TEST_CASE("two players each have their own keys and their own pad") {
    Driver game;
    game.click("Versus");
    game.tap("Up, Return, Return");
    game.wait(2000);
    game.tap("Space, /, /, R");
    CHECK(pieces_of(game) == std::pair(1, 2));
    for (const int pad : {0, 1, 1}) {
        game.send({.type = Type::press, .name = "Pad Up", .pad = pad});
        game.send({.type = Type::release, .name = "Pad Up", .pad = pad});
        game.wait(20);
    }
    CHECK(pieces_of(game) == std::pair(2, 4));
    const game::Replay replay = game::parse_replay(game::to_json(session_of(game).recording()));
    CHECK(game::first_difference(replay.result, game::play_out(replay)) == std::nullopt);
}

TEST_CASE("a direction held through the countdown is charged for both players, in the replay too") {
    Driver game;
    game.click("Versus");
    game.tap("Up, Return, Return");
    game.send({.type = Type::press, .name = "A"});
    game.send({.type = Type::press, .name = "Left"});
    game.wait(1600);
    const game::Match match = game::play_out(game::parse_replay(game::to_json(session_of(game).recording())));
    for (const int player : {0, 1}) {
        const auto cells = match.as<tetris::Modern>(player)->well().piece.cells();
        CHECK(std::ranges::min(cells, {}, &Point::x).x == 0);
    }
}

TEST_CASE("the Versus set-up is remembered") {
    Driver game;
    game.click("Versus");
    game.tap("Up, Right, Right, Return, Right, Escape, Up, Escape");
    game.relaunch();
    game.click("Versus");
    CHECK(game.shows("Level 10・2.7 pieces a second"));
    game.tap("Return");
    CHECK(game.shows("Raijin"));
    CHECK(session_of(game).replay().setup.rounds == 3);
}

TEST_CASE("every CPU level has a Japanese name and line") {
    const Driver game("look.language = 'ja'");
    for (int level = 1; level <= engine::highest_level; ++level) {
        CHECK(view::tr(engine::cpu_level(level).name) != engine::cpu_level(level).name);
        CHECK(view::tr(engine::cpu_level(level).about) != engine::cpu_level(level).about);
    }
}

TEST_CASE("a win offers the next rival, and keys that are still being pressed do not skip it") {
    Driver game;
    ui::GameRequest request = ui::new_game(game::mode_named("versus"));
    request.replay.inputs = {{.action = Action::finish, .seat = 1}};
    game.shell().screens().open(ui::game_screen(game.shell(), request));
    game.await("You win");
    game.tap("Space");
    game.wait(500);
    game.click("Next rival: Purin");
    CHECK(session_of(game).replay().setup.opponent().level == 2);
    CHECK(game.shell().files().choices().number("versus.beaten", 0) == 1);
}

TEST_CASE("a rival who was beaten only in the Journey has no score of 0 to 0") {
    Driver game;
    game.shell().files().choices().set("versus.beaten", 1);
    game.click("Versus");
    CHECK(game.shows("Mochi"));
    CHECK_FALSE(game.shows("0 – 0"));
}

TEST_CASE("the menu keeps the score against each rival, in each game, without matches that had help") {
    Driver game;
    for (const auto& [loser, assisted] : {std::pair{1, false}, {1, false}, {0, false}, {1, true}}) {
        ui::GameRequest request = ui::new_game(game::mode_named("versus"));
        request.replay.inputs = {{.action = Action::finish, .seat = static_cast<std::uint8_t>(loser)}};
        request.replay.assisted = assisted;
        game.shell().screens().open(ui::game_screen(game.shell(), request));
        game.await(loser == 1 ? "You win" : "Mochi wins");
        CHECK(game.shows("Next rival: Purin") == (loser == 1));
        game.shell().screens().close_to_title();
    }
    game.click("Versus");
    game.await("2 – 1");
    game.tap("Tab");
    game.shell().executor().finish_all();
    CHECK_FALSE(game.shows("2 – 1"));
}

TEST_CASE("a rival is whole in play and in the results") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        for (const std::string mode : {"versus", "duel"}) {
            game::Setup setup;
            setup.seats[1].player = game::Player::at_level(6);
            game.play(mode, setup);
            look("rival-in-" + mode);
            ui::GameRequest request = ui::new_game(game::mode_named(mode), setup);
            request.replay.inputs = {
                {.action = Action::finish, .seat = static_cast<std::uint8_t>(mode == "versus")}};
            game.shell().screens().replace(ui::game_screen(game.shell(), request));
            game.await("Watch replay");
            look("rival-after-" + mode);
            game.shell().screens().close_to_title();
        }
    });
}

TEST_CASE("a match that was taken over does not count as beating the CPU") {
    Driver game;
    ui::GameRequest request = ui::new_game(game::mode_named("versus"));
    request.replay.inputs = {{.action = Action::finish, .seat = 1}};
    request.replay.assisted = true;
    game.shell().screens().open(ui::game_screen(game.shell(), request));
    game.await("Next rival: Purin");
    CHECK(game.shows("You win"));
    CHECK(game.shell().files().choices().number("versus.beaten", 0) == 0);
}

TEST_CASE("the bot on the title plays, but not without focus or with reduced motion") {
    Driver game({}, {854, 480}); // A narrower title has no room for its well.
    CHECK(moves_within(game, 1000));
    game.send({.type = Type::focus_lost});
    CHECK_FALSE(moves_within(game, 1000));
    game.send({.type = Type::focus_gained});
    CHECK(moves_within(game, 1000));

    store::Settings calm = game.shell().settings();
    calm.reduced_motion = true;
    game.shell().change_settings(calm);
    CHECK_FALSE(moves_within(game, 1000));
}

TEST_CASE("two people each set a name and a handling, and the replay keeps them") {
    Driver game;
    game.click("Versus");
    game.tap("Up, Return, Up, Return, Return");
    game.send({.type = Type::text, .name = "ゆきこ"});
    game.tap("Backspace, Pad Right, Pad A, Return, Down, Left, Escape");
    game.relaunch();
    game.click("Versus");
    game.tap("Return, Return");
    CHECK(game.shows("ゆきB"));
    const auto seats = game::parse_replay(game::to_json(session_of(game).recording())).setup.seats;
    CHECK(seats[0].name.empty());
    CHECK(seats[0].keys.handling.das == 167);
    CHECK(seats[1].name == "ゆきB");
    CHECK(seats[1].keys.handling.das == 160);
}

TEST_CASE("the viewer can take the CPU's seat, and so can a take-over") {
    Driver game;
    game.shell().screens().open(ui::replay_screen(game.shell(),
                                                  game::parse_replay(R"({"format": 1, "mode": "versus",
        "seed": 1, "setup": {"opponent": "cpu 1"}, "inputs": [[100, "hard"], [700, "hard", 2]], "end": 5000})"),
                                                  0));
    game.tap("Tab, Right, T, Return");
    game.wait(1400);
    game.tap("Space");
    CHECK(pieces_of(game) == std::pair(1, 2));
    CHECK(session_of(game).moves(1).front().tick == 700);
    CHECK(session_of(game).replay().setup.seats[0].player == game::Player::at_level(1));
    CHECK(game.shows("You"));
}
