// The preview, Blitz and Calm, as a player meets them.
#include "ochimono/drops/packed_field.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;

namespace {

// The cursor starts on the ones. Popping them bursts the twos, and then the threes.
game::Setup chain_of_three() {
    return {.drops = {.balls = "33221112223"
                               "33444",
                      .dealer = false}};
}

std::vector<std::uint32_t> picture_of(std::string_view mode, const std::string& settings) {
    Driver game(settings);
    game.play(mode, chain_of_three());
    game.texts();
    return game.window().pixels();
}

int balls_in(const Driver& game) {
    return game.session().match().as<drops::Drops>()->slots().count;
}

// A discard breaks that chain.
game::Replay chain_passed_up(std::string_view mode, std::uint8_t seat) {
    return {.mode = &game::mode_named(mode),
            .setup = chain_of_three(),
            .inputs = {{.tick = 100, .action = Action::point, .seat = seat, .column = 3, .row = 1},
                       {.tick = 100, .action = Action::pop, .seat = seat}},
            .end = 1000};
}

// With the 6 out of the way, popping the ones bursts seven twos.
constexpr std::string_view one_swap_short = "22221116222"
                                            "78978972789";

game::Replay swap_passed_up() {
    game::Replay replay = game::new_replay(
        game::mode_named("calm"), 1, {.drops = {.balls = std::string(one_swap_short), .dealer = false}});
    replay.inputs = {{.tick = 1000, .action = Action::pop}};
    replay.end = 2000;
    return replay;
}

} // namespace

TEST_CASE("the slide preview is on until it is turned off, and never gives a puzzle away", "[aids]") {
    const auto is_previewed = [](std::string_view mode) {
        return picture_of(mode, "") != picture_of(mode, "look.slide_preview = false");
    };
    CHECK(is_previewed("drops"));
    CHECK_FALSE(is_previewed("puzzle"));
}

TEST_CASE("Calm takes a pop back with all of its chain, and makes it again", "[aids]") {
    Driver game;
    game.play("calm", chain_of_three());
    game.tap("Space");
    game.wait(2000);
    REQUIRE(balls_in(game) == 3);
    CHECK_FALSE(game.session().replay().assisted);

    game.tap("U");
    game.wait(2000);
    CHECK(balls_in(game) == 16);
    CHECK(game.session().replay().assisted);

    game.tap("Y");
    game.wait(2000);
    CHECK(balls_in(game) == 3);
}

TEST_CASE("the Drops menu shows the longest chain of a Calm game that had no help", "[aids]") {
    Driver game;
    game.click("Drops");
    game.tap("Escape, Escape"); // past the tutorial
    const auto shows_best = [&] {
        game.shell().screens().close_to_title();
        game.click("Drops");
        game.tap("Left");
        REQUIRE(game.shows("Best chain 2 for Iron") != game.shows("Race your best"));
        return game.shows("Race your best");
    };
    for (const bool helped : {true, false}) {
        game.shell().screens().open(
            ui::game_screen(game.shell(), {game::new_replay(game::mode_named("calm"), 1)}));
        game.wait(2000);
        play::LiveGame& live = dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game();
        const drops::PackedField field(live.match().as<drops::Drops>()->slots());
        const Point cell = drops::cell_of(drops::first_of(field.pops().at(0)));
        ui::point_at(live, 0, cell, game.now());
        game.tap(helped ? "H, Space, Escape" : "Space, Escape");
        game.click("Finish");
        game.await("Play again");
        CHECK(shows_best() != helped);
    }
}

TEST_CASE("a review of Drops plays the better chain, wave by wave, and again on a key", "[aids]") {
    Driver game;
    game.shell().screens().open(ui::review_screen(game.shell(), chain_passed_up("blitz", 0)));
    game.await("Moments");
    game.tap("M");
    for (const char* words : {"Pop these", "Wave 2", "Wave 3"}) {
        game.await(words);
    }
    game.wait(10'000);
    CHECK_FALSE(game.shows("Pop these"));
    game.tap("P");
    CHECK(game.shows("Pop these"));
}

TEST_CASE("a review of Drops shows the better swap and then its chain, and a retry can make them", "[aids]") {
    Driver game;
    game.shell().screens().open(ui::review_screen(game.shell(), swap_passed_up()));
    game.await("Moments");
    game.tap("M");
    for (const char* words : {"One swap would have built a chain", "Swap these", "Pop these", "Wave 2"}) {
        game.await(words);
    }
    game.tap("Return, Escape");
    play::LiveGame& live = dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game();
    CHECK(drops::PackedField(live.match().as<drops::Drops>()->slots()).digits() == one_swap_short);
    CHECK(live.match().as<drops::Drops>()->has_swap());
}

TEST_CASE("the aids, Calm and the review of a Duel are whole", "[aids]") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        game.play("calm", chain_of_three());
        game.tap("H");
        look("calm");
        game.tap("Escape");
        look("calm-paused");
        game.shell().screens().open(ui::review_screen(game.shell(), chain_passed_up("duel", 1), 1));
        game.await("Moments");
        game.tap("M");
        game.await("Pop these");
        look("review-duel");
        game.shell().screens().open(ui::review_screen(game.shell(), swap_passed_up()));
        game.await("Moments");
        game.tap("M");
        game.await("Swap these");
        look("review-swap");
    });
}
