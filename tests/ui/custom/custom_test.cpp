#include "ochimono/game/variations.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/view/renderer.hpp"
#include "support/testing.hpp"
#include "support/watch.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;
using test::Look;
using tetris::Variation;

namespace {

game::Replay being_played(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session().replay();
}

void type_in(Driver& game, const std::string& text) {
    game.send({.type = platform::DeviceEvent::Type::text, .name = text});
    game.tap("Return");
}

void erase_line(Driver& game) {
    game.tap(test::repeated(11, "Backspace, ") + "Backspace");
}

} // namespace

TEST_CASE("a length is chosen on its card, and remembered") {
    Driver game;
    game.click("Tetris");
    game.tap("Right, Tab, Right, Up, Return");
    CHECK(being_played(game).setup.tetris.lines == 100);
    CHECK(game.shows("Clear 100 lines"));
    game.relaunch();
    game.click("Tetris");
    CHECK(game.shows("Clear 100 lines as fast as you can."));
    game.tap("Tab, Left, Escape, Return");
    CHECK_FALSE(being_played(game).setup.tetris.lines);
}

TEST_CASE("a typed seed deals every try, until it is erased") {
    Driver game;
    game.click("Tetris");
    game.tap("Tab");
    game.click("Seed");
    type_in(game, "4294967296");
    CHECK(game.shows("A seed is a whole number from 0 to 4294967295."));
    game.tap("Backspace, Return, Down, Return, R");
    CHECK(being_played(game).seed == 429'496'729);
    CHECK(being_played(game).chosen_seed);
    game.shell().screens().close();
    game.tap("Tab");
    game.click("Seed");
    erase_line(game);
    game.tap("Return, Down, Return");
    CHECK_FALSE(being_played(game).chosen_seed);
}

TEST_CASE("Zen takes a typed seed") {
    Driver game;
    game.click("Train");
    game.tap("Down, Down, Tab");
    game.click("Seed");
    type_in(game, "77");
    game.click("Play");
    CHECK(being_played(game).mode->id == "zen");
    CHECK(being_played(game).seed == 77);
}

TEST_CASE("a kill loses no change in the custom editor, and none in a menu") {
    Driver game;
    game.click("Tetris");
    game.tap("Right, Tab, Right");
    game.relaunch_after_kill();
    game.click("Tetris");
    game.tap("Right");
    CHECK(game.shows("Clear 100 lines as fast as you can."));

    game.click("Custom");
    game.click("New game");
    game.tap("Down, Down, Down, Down, Down, Down, Right");
    game.click("Name");
    type_in(game, "Blind");
    game.relaunch_after_kill();
    CHECK(game.shell().files().custom_games() == store::CustomGames{{.name = "Blind", .previews = 0}});
}

TEST_CASE("a custom game is made, named and kept, played in Zen and Versus, and deleted") {
    Driver game;
    game.click("Tetris");
    game.click("Custom");
    game.click("New game");
    game.click("Name");
    type_in(game, "BACKFIRE"); // in place of the name that was offered
    CHECK(game.shows("Another game has that name."));
    erase_line(game);
    type_in(game, "Blind");
    game.tap("Down, Down, Down, Down, Down, Right, Escape, Return");
    const Variation blind{.name = "Blind", .previews = 0};
    CHECK(being_played(game).setup.tetris.custom == blind);

    game.relaunch();
    game.click("Versus");
    game.click("Rules");
    game.tap("Down, Left, Escape, Down, Return");
    CHECK(being_played(game).setup.tetris.custom == blind);
    game.shell().screens().close_to_title();
    game.click("Train");
    game.tap("Down, Down, Tab, Left, Escape, Return");
    CHECK(being_played(game).mode->id == "zen");
    CHECK(being_played(game).setup.tetris.custom == blind);

    game.shell().screens().close_to_title();
    game.click("Tetris");
    game.click("Custom");
    game.tap("E, Up, Return");
    CHECK(game.shell().files().custom_games().size() == 1);
    game.tap("Return");
    game.relaunch();
    CHECK(game.shell().files().custom_games().empty());
    game.click("Versus");
    game.click("Rules");
    CHECK(game.shows("Standard"));
}

TEST_CASE("the rules of Versus say what League is") {
    Driver game;
    game.click("Versus");
    game.click("Rules");
    game.tap("Down, Left");
    CHECK(game.shows("League"));
    CHECK(game.shows("The spins and surges of TETR.IO's league."));
}

TEST_CASE("the walls of 4-wide are no danger") {
    const auto four_wide = std::ranges::find(game::presets(), 4, &Variation::columns);
    game::Replay replay = game::new_custom_replay(*four_wide, 1);
    replay.rules = GENERATE(1, 2);
    const game::Session session(replay);
    CHECK_FALSE(view::is_in_danger(session.match(), 0));
}

TEST_CASE("a preset is copied only if the copy is changed") {
    Driver game;
    game.click("Tetris");
    game.click("Custom");
    game.tap("E, Escape");
    CHECK(game.shell().files().custom_games().empty());
    game.tap("E, Up, Up, Right, Escape");
    CHECK(
        game.shell().files().custom_games() ==
        store::CustomGames{{.name = "My game 1", .rise_every = 3000, .rise_quickens = true, .messy = true}});
}

TEST_CASE("the screens of options, custom games and details are whole") {
    test::in_every_form([](Driver& game, const Look& look) {
        game.click("Tetris");
        game.tap("Tab");
        game.click("Seed");
        look("seed");
        type_in(game, "4294967295");
        look("seed-chosen");
        game.tap("Escape");
        look("seed-on-cards");
        game.click("Custom");
        for (int row = 0; row < 5; ++row) {
            look(fmt::format("custom-{}", row));
            game.tap("Down");
        }
        game.tap("E");
        REQUIRE(game.shows("Gravity"));
        for (int row = 0; row < 18; ++row) {
            game.tap("Left");
            look(fmt::format("custom-rule-{}", row));
            game.tap("Down");
        }
        game.tap("Escape");
        look("custom-own");
        game.shell().screens().close_to_title();

        game.play(
            "sprint",
            {.tetris = {.board = test::stack(12, "XXXXXXXXX."), .queue = test::kinds("III"), .lines = 10}});
        for (int piece = 0; piece < 3; ++piece) {
            game.tap("X, Right, Right, Right, Right, Space");
        }
        game.wait(6000);
        game.click("Details");
        game.await("Split");
        look("details");
        game.shell().screens().close_to_title();
        game.click("Records");
        game.settle();
        game.tap("Return");
        game.await("History");
        game.tap("I");
        game.await("Split");
    });
}
