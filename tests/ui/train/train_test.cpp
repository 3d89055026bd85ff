#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/engine/learn/course.hpp"
#include "ochimono/game/fumen.hpp"
#include "ochimono/platform/system.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;

namespace {

const store::Learning& learning_of(Driver& game) {
    return game.shell().files().learning();
}

void lose_a_sprint(Driver& game) {
    game.play("sprint");
    while (!game.session().match().ended()) {
        game.tap("Space");
    }
    game.wait(1500);
    game.shell().screens().close_to_title();
}

void open_mistakes(Driver& game) {
    game.click("Train");
    game.click("Your mistakes");
    game.await("Solve them as puzzles");
}

} // namespace

TEST_CASE("a lesson is failed, passed and remembered, and leaves no record") {
    Driver game;
    game.click("Train");
    game.tap("Return, Return, Space");
    CHECK(game.shows("Not quite"));
    game.tap("R, Right, Right, Right, Right, Space, Space");
    CHECK(game.shows("Well done!"));
    game.tap("Return");
    CHECK(game.shows("Hold a key down"));
    game.relaunch();
    CHECK(learning_of(game).lessons == std::set<std::string>{"move"});
    CHECK_FALSE(game.shows("Continue"));
}

TEST_CASE("a demonstration passes nothing, and a pad can do all of a lesson") {
    Driver game;
    game.click("Train");
    game.tap("Pad A, Pad A, Pad LT");
    game.await("Your turn");
    CHECK(learning_of(game).lessons.empty());
    game.wait(1000);
    game.tap("Pad A, Pad Right, Pad Right, Pad Right, Pad Right, Pad Up");
    CHECK(game.shows("Well done!"));
    game.wait(1000);
    game.tap("Pad B");
    CHECK(game.shows("Course"));
}

TEST_CASE("an opener counts every try") {
    Driver game;
    game.click("Train");
    game.click("Openers");
    game.tap("Return, Space, Space, Space, R, Space, Space, Space, Escape");
    CHECK(learning_of(game).openers.at("tki") == store::Learning::Tries{2, 0});
}

TEST_CASE("an opener that is built after Retry counts as built") {
    game::fumen::Writer pages;
    pages.add_page(tetris::field_from({"....OO....", "....OO...."}, 10, 4));
    Driver game;
    platform::set_clipboard_text(pages.text());
    game.click("Train");
    game.click("Openers");
    game.click("Paste fumen");
    game.tap("Left, Space, R, Space");
    const bool needs_hold = !game.shows("Well done!"); // The bag is random, and the O may come second.
    if (needs_hold) {
        game.tap("R, C, Space");
    }
    REQUIRE(game.shows("Well done!"));
    CHECK(learning_of(game).openers.at("pasted") == store::Learning::Tries{needs_hold ? 3 : 2, 1});
}

TEST_CASE("a pasted fumen is an outline, and other text is refused") {
    Driver game;
    game.click("Train");
    game.click("Openers");
    platform::set_clipboard_text("hello");
    game.click("Paste fumen");
    CHECK_FALSE(game.shows("Your fumen"));

    game::fumen::Writer pages;
    pages.add_page(tetris::field_from({"....OO....", "....OO...."}, 10, 4));
    platform::set_clipboard_text(pages.text());
    game.click("Paste fumen");
    CHECK(game.shows("Your fumen"));
}

TEST_CASE("a lost game comes back as puzzles, and a missed one waits for tomorrow") {
    Driver game;
    lose_a_sprint(game);
    open_mistakes(game);
    CHECK(game.shows("Making holes"));
    REQUIRE_FALSE(learning_of(game).puzzles.empty());
    const int today = learning_of(game).puzzles.front().due;
    game.tap("Return, Space");
    CHECK(game.shows("Not quite"));
    CHECK(learning_of(game).puzzles.front().due == today + 1);
}

TEST_CASE("a kill forgets neither a hint for a mistake nor a try at an opener") {
    Driver game;
    lose_a_sprint(game);
    open_mistakes(game);
    const int today = learning_of(game).puzzles.front().due;
    game.tap("Return, H");
    game.relaunch_after_kill();
    CHECK(learning_of(game).puzzles.front().due == today + 1);

    game.click("Train");
    game.click("Openers");
    game.tap("Return, Space");
    game.relaunch_after_kill();
    CHECK(learning_of(game).openers.at("tki") == store::Learning::Tries{1, 0});
}

TEST_CASE("Classic's hint marks the game as assisted, and its speed is remembered") {
    Driver game;
    game.play("classic");
    game.tap("H");
    CHECK(game.session().replay().assisted);
    game.tap("Escape");
    game.click("Your speed");
    game.tap("Left, Escape");
    game.relaunch();
    CHECK(game.shell().files().choices().number("classic.taps", 0) == 30);
}

TEST_CASE("every lesson is whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        game.click("Train");
        game.tap("Return");
        for (const engine::learn::Lesson& lesson : engine::learn::course()) {
            look(fmt::format("course-{}", lesson.id));
            game.tap("Return, H");
            look(fmt::format("lesson-{}", lesson.id));
            game.tap("Escape, Down");
        }
    });
}

TEST_CASE("the openers, the mistakes and Classic's review are whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        lose_a_sprint(game);
        open_mistakes(game);
        look("mistakes");
        game.tap("Return, Space");
        look("mistake-missed");
        game.tap("Escape, Escape");
        look("learn");
        game.click("Openers");
        for (const engine::learn::Opener& opener : engine::learn::openers()) {
            look(fmt::format("openers-{}", opener.id));
            game.tap("Return, Space, Space, Space");
            look(fmt::format("opener-{}", opener.id));
            game.tap("Escape, Down");
        }
        look("openers-paste");
        game.shell().screens().close_to_title();
        game.play("classic", {.tetris = {.level = 19}});
        game.tap("H");
        look("classic-hint");
        game.tap("Left");
        game.wait(12'000);
        game.tap("V");
        game.await("Accuracy");
        look("classic-review");
        game.tap("Tab");
        look("classic-speed");
    });
}

TEST_CASE("every phrase of the engine has its Japanese") {
    const Driver game("look.language = 'ja'");
    for (int number = 0; number <= static_cast<int>(engine::Fault::fits_queue_worse); ++number) {
        const auto fault = static_cast<engine::Fault>(number);
        view::tr(kind_of(fault));
        for (int count = 1; count <= 7; ++count) {
            view::tr(engine::pattern_of({fault, count}));
        }
    }
    CAPTURE(view::untranslated());
    CHECK(view::untranslated().empty());
}
