#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/engine/learn/course.hpp"
#include "ochimono/game/fumen.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/play/coach.hpp"
#include "ochimono/ui/study/drill_screen.hpp"
#include "ochimono/ui/study/lesson_study.hpp"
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
    game.await("From your games");
    game.click("From your games");
    for (int frame = 0; frame < 100 && (learning_of(game).games.empty() || frame == 0); ++frame) {
        game.settle();
    }
    REQUIRE_FALSE(learning_of(game).puzzles.empty());
}

void open_drill(Driver& game, engine::DrillKind kind) {
    game.shell().screens().open(ui::drill_screen(game.shell(), kind));
    game.settle();
    game.await("Goal");
}

// An O roofs the slot on either side, and the T then spins in.
void make_a_spin_due(Driver& game) {
    using tetris::Kind;
    game.shell().files().change_learning([](store::Learning& all) {
        all.add_puzzle({.id = "slot",
                        .setup = {{"XX...XXXXX", "XXX.XXXXXX"}, {Kind::O, Kind::T, Kind::I}},
                        .drill = "spin",
                        .pieces = 2,
                        .goal = 2});
    });
}

void open_due_drills(Driver& game) {
    game.shell().screens().open(ui::due_drills_screen(game.shell()));
    game.await("Goal");
}

bool says(Driver& game, const std::string& words) {
    std::string all;
    for (const view::DrawnText& line : game.texts()) {
        all += line.text + " ";
    }
    return all.find(words) != std::string::npos;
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
    CHECK(game.shows("Lessons"));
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
    game.tap("Up, Return");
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
    game.tap("Up");
    game.click("Paste fumen");
    CHECK_FALSE(game.shows("Your fumen"));

    game::fumen::Writer pages;
    pages.add_page(tetris::field_from({"....OO....", "....OO...."}, 10, 4));
    platform::set_clipboard_text(pages.text());
    game.click("Paste fumen");
    CHECK(game.shows("Your fumen"));
}

TEST_CASE("an opener from memory has a clock and undo") {
    Driver game;
    game.click("Train");
    game.click("Openers");
    game.tap("Tab, Return, Space, Space, Space");
    CHECK(says(game, "That piece is no part of this opener."));
    game.tap("U, U, U");
    CHECK(says(game, "Pieces left: 14"));
    CHECK(game.shows("Time"));
    CHECK(learning_of(game).openers.at("tki") == store::Learning::Tries{1, 0, 0});
}

TEST_CASE("the clock starts with the first move, and only a faster try with no help is a best") {
    Driver game;
    std::vector<Tick> bests;
    ui::Study study = ui::study_of(game.shell(), engine::learn::course().front());
    study.race = ui::Study::Race{.note_best = [&](Tick time) { bests.push_back(time); }};
    game.shell().screens().open(ui::study_screen(game.shell(), study));
    const auto pass_in = [&](Tick time) {
        game.wait(5000);
        game.tap("Right, Right, Right, Right");
        game.wait(time);
        game.tap("Space");
    };
    pass_in(2000);
    CHECK(game.shows("New best"));
    game.tap("R");
    pass_in(3000);
    CHECK(game.shows("Well done!"));
    game.tap("R, H");
    pass_in(100);
    REQUIRE(bests.size() == 1);
    CHECK(bests[0] / one_second == 2);
}

TEST_CASE("a beginner is offered nothing from games that they have not played") {
    Driver game;
    game.click("Train");
    game.settle();
    CHECK_FALSE(game.shows("From your games"));
    game.click("Zen");
    CHECK(game.shows("Take your time"));
}

TEST_CASE("a lost game comes back as drills, and a missed one waits for tomorrow") {
    Driver game;
    lose_a_sprint(game);
    open_mistakes(game);
    const int today = learning_of(game).puzzles.front().due;
    game.click("Play them again");
    game.await("Goal");
    game.tap("D");
    CHECK(game.shows("One good answer"));
    CHECK(learning_of(game).puzzles.front().due == today + 1);
}

TEST_CASE("a long game gives its first drill before its review has got far") {
    Driver game;
    game.play("zen");
    for (int piece = 0; piece < 150; ++piece) {
        game.tap("Space");
    }
    game.tap("Escape");
    game.click("Finish");
    game.wait(1500);
    game.shell().screens().close_to_title();
    play::Coach coach(game.shell().files(), game.shell().executor());
    while (coach.busy() && learning_of(game).puzzles.empty()) {
        game.shell().executor().finish_all();
        coach.update(0);
    }
    CHECK(learning_of(game).puzzles.size() == 1);
    CHECK(learning_of(game).games.empty());
}

TEST_CASE("the accuracy of a game's first minutes is not kept as the game's") {
    Driver game;
    game::Replay slow = game::new_replay(game::mode_named("zen"), 1);
    for (const Tick tick : {one_second, 5 * one_minute}) {
        slow.inputs.push_back(game::parse_action("hard"));
        slow.inputs.back().tick = slow.end = tick;
    }
    game.settle();
    store::Records(game.folder().path(), {}).save("slow", slow, game::play_out(slow));
    play::Coach coach(game.shell().files(), game.shell().executor());
    while (coach.busy()) {
        game.shell().executor().finish_all();
        coach.update(0);
    }
    CHECK(learning_of(game).games.size() == 1);
    CHECK(game.shell().files().accuracies().empty());
}

TEST_CASE("a drill says which piece lost it, and only the first try counts") {
    Driver game;
    make_a_spin_due(game);
    open_due_drills(game);
    game.tap("Right, Right, Right, Right, Space, Space");
    game.settle();
    CHECK(says(game, "That uses the T without a full T-spin. There was no way left after piece 1, the O."));
    game.tap("R, Left, Left, Left, Space, Up, Left");
    game.press("Down");
    game.wait(2000);
    game.release("Down");
    game.tap("Up, Space");
    CHECK(game.shows("Well done!"));
    game.tap("Return");
    game.await("Those that you missed come back tomorrow.");
    CHECK(learning_of(game).puzzles.at(0).passes_owed == 2);
    CHECK(learning_of(game).ratings.empty());
}

TEST_CASE("a puzzle of format 1 is played as a drill") {
    Driver game;
    game.shell().files().change_learning([](store::Learning& all) {
        all = store::learning_format().load(test::source_path("tests/fixtures/learning/learning.json"));
    });
    CHECK(ui::drills_due(game.shell()) == 1);
    open_due_drills(game);
    CHECK(game.shows("Stack cleanly"));
}

TEST_CASE("a sitting is ten drills and a summary, and a kill loses no answer") {
    Driver game;
    open_drill(game, engine::DrillKind::dig);
    for (int drill = 0; drill < ui::drills_a_sitting; ++drill) {
        game.await("Goal");
        game.tap("D, R, Space, Space, Space, Return");
    }
    CHECK(game.shows("0 / 10"));
    game.relaunch_after_kill();
    CHECK(learning_of(game).ratings.at("dig").answers == 10);
    CHECK(learning_of(game).ratings.at("dig").points < store::Learning::Rating{}.points);
}

TEST_CASE("every kind of drill is whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        game.click("Train");
        game.click("Drills");
        look("drills");
        for (const engine::DrillInfo& info : engine::drill_kinds) {
            open_drill(game, info.kind);
            look(fmt::format("drill-{}", info.key));
            game.tap("Escape");
        }
        make_a_spin_due(game);
        open_due_drills(game);
        game.tap("Right, Right, Right, Right, Space, Space");
        game.settle();
        look("drill-traced");
        game.tap("Return");
        game.await("Those that you missed come back tomorrow.");
        look("drill-summary");
    });
}

TEST_CASE("a kill forgets no try at an opener") {
    Driver game;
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
        game.tap("Escape");
        look("train");
        game.click("Openers");
        for (const engine::learn::Opener& opener : engine::learn::openers()) {
            look(fmt::format("openers-{}", opener.id));
            game.tap("Return, Space, Space, Space");
            look(fmt::format("opener-{}", opener.id));
            game.tap("Escape, Down");
        }
        look("openers-paste");
        game.tap("Tab, Down");
        look("openers-memory");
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
