#include "ochimono/ui/drops/lesson.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;

namespace {

const game::Match& duel_on_top(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().match();
}

game::Setup two_people_with(const std::string& balls) {
    game::Setup setup{.drops = {.balls = balls}};
    setup.seats[0].player = setup.seats[1].player = game::Player::at_level(0);
    return setup;
}

} // namespace

TEST_CASE("the first Duel teaches stones, and the second does not") {
    Driver game;
    game.shell().files().change_progress([](store::PuzzleProgress& all) { all.swap_seen = true; });
    game.click("Versus");
    game.tap("Tab, Return");
    CHECK(game.shows("Points become stones"));
    game.tap("Escape");
    CHECK(duel_on_top(game).as<drops::Drops>(1) != nullptr);
    game.shell().screens().close();
    game.tap("Return");
    CHECK_FALSE(game.shows("Points become stones"));
}

TEST_CASE("the lesson on stones is played with the keys of one player") {
    Driver game;
    game.shell().screens().open(ui::stones_lesson_screen(game.shell()));
    CHECK(game.shows("Pop"));
    game.tap("Right, Right, Space"); // off the group
    game.wait(3000);
    CHECK(game.shows("Points become stones"));
    game.tap("Left, Space");
    game.wait(3000);
    CHECK(game.shows("Answer in time"));
}

TEST_CASE("a Duel says when a hint has made it assisted") {
    Driver game;
    game::Setup setup{.drops = {.balls = "23111111112", .dealer = false}};
    setup.seats[1].player = game::Player::at_level(1);
    game.play("duel", setup);
    CHECK_FALSE(game.shows("You・Assisted"));
    game.tap("H");
    CHECK(game.shows("You・Assisted"));
}

TEST_CASE("in a Duel each player has their own keys, and it can be continued") {
    Driver game;
    game.play("duel", two_people_with("23111111112"));
    game.tap("A, W, Right, Right, /");
    game.wait(500);
    CHECK(duel_on_top(game).as<drops::Drops>(0)->cursor() == Point{4, 1});
    CHECK(duel_on_top(game).as<drops::Drops>(1)->score() == 480);
    game.relaunch();
    game.await("Continue");
    game.click("Continue");
    game.await("Resume");
    game.click("Resume");
    CHECK(duel_on_top(game).as<drops::Drops>(0)->stones().waiting() == 3);
}

TEST_CASE("a Duel is whole from its set-up to its results") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        game.click("Versus");
        game.tap("Tab");
        look("duel-cpu");
        game.tap("Up, Return");
        look("duel-two-players");
        game.click("How to play");
        look("duel-lesson");
        game.tap("Escape");
        game.play("duel", two_people_with("23111111112"
                                          "42511111132"
                                          "32345423451"));
        game.tap("Space");
        game.wait(400);
        look("duel-sent");
        game.wait(3000);
        look("duel-stones");
        game.tap("Escape");
        look("duel-pause");
        game.tap("Escape");
        game.await("Watch replay");
        look("duel-results");
        game.wait(1000);
        game.click("Watch replay");
        game.await("Take over");
        look("duel-replay");
    });
}
