// The tutorial, the puzzles and the review, as a player meets them.
#include "ochimono/drops/book.hpp"
#include "ochimono/engine/drops/generator.hpp"
#include "ochimono/engine/drops/solver.hpp"
#include "ochimono/engine/review/reason.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <thread>

using namespace ochimono;
using game::Puzzles;
using store::Mark;
using test::Driver;

namespace {

store::PuzzleProgress progress(Driver& game) {
    game.settle();
    return store::progress_format().load(game.folder() / "puzzles.json");
}

void open_puzzle(Driver& game, Puzzles source, int number) {
    game.shell().screens().open(ui::game_screen(game.shell(), play::new_puzzle(source, number)));
    game.wait(100);
}

const game::Session& session_on_top(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session();
}

void pop_at(Driver& game, Point cell) {
    const Point cursor = session_on_top(game).match().as<drops::Drops>()->cursor();
    const auto go = [&](int by, const char* more, const char* less) {
        for (int step = 0; step < std::abs(by); ++step) {
            game.tap(by > 0 ? more : less);
        }
    };
    go(cell.x - cursor.x, "Right", "Left");
    go(cell.y - cursor.y, "Up", "Down");
    game.tap("Space");
    game.wait(3000, 1000);
}

void solve_daily(Driver& game, int day) {
    open_puzzle(game, Puzzles::daily, day);
    for (const int slot : engine::solve(drops::PackedField(engine::daily_puzzle(day).balls)).pops) {
        pop_at(game, drops::cell_of(slot));
    }
    game.wait(2000); // The outcome takes no click at first, and each day's last chain has its own length.
}

// Puzzle 6 is 22211112, and popping the twos first leaves one behind.
void lose_puzzle_six(Driver& game) {
    open_puzzle(game, Puzzles::book, 6);
    pop_at(game, {0, 0});
    pop_at(game, {0, 0});
}

game::Replay careless_sprint(int pieces) {
    game::Replay replay{.mode = &game::mode_named("sprint"), .seed = 1, .end = 100 * pieces};
    for (int piece = 0; piece < pieces; ++piece) {
        replay.inputs.push_back({.tick = 100 * piece + 50, .action = Action::hard});
    }
    return replay;
}

} // namespace

TEST_CASE("the tutorial comes with the first Drops from the title, and can be skipped and seen again") {
    Driver game;
    game.click("Drops");
    CHECK(game.shows("Pop a group"));
    game.tap("Escape");
    CHECK(game.shows("Arcade"));
    game.relaunch();
    game.click("Drops");
    CHECK_FALSE(game.shows("Pop a group"));
    game.click("How to play");
    CHECK(game.shows("Pop a group"));
}

TEST_CASE("the Drops menu leads to the rivals of a Duel") {
    Driver game;
    game.click("Drops");
    game.tap("Escape");
    game.click("Duel");
    CHECK(game.shows("Pops any group that it sees."));
}

TEST_CASE("the Drops menu and the puzzles are whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        game.click("Drops");
        game.tap("Escape");
        for (const std::string card :
             {"arcade", "blitz", "calm", "chains", "puzzle", "daily", "duel", "help"}) {
            look("drops-menu-" + card);
            game.tap(card == "calm" || card == "daily" || card == "help" ? "Right, Down" : "Right");
        }
        game.tap("Down, Right, Return, Return, Space");
        game.wait(2000, 500);
        look("puzzle-solved");
        game.tap("Escape, Up");
        look("puzzle-grid");
        for (int number = 1; number <= drops::puzzle_count(drops::Book::pops); ++number) {
            view::tr(drops::lesson_of(number).advice);
        }
        for (const int number : {25, 60}) { // the longest advice, and the fullest field
            open_puzzle(game, Puzzles::book, number);
            game.tap("H");
            look(fmt::format("puzzle-{}", number));
            game.shell().screens().close();
        }
        lose_puzzle_six(game);
        look("puzzle-lost");
        game.tap("Escape");
        solve_daily(game, os::today());
        look("daily-solved");
        game.tap("Escape, Escape, Down");
        look("drops-menu-daily-solved");
    });
}

TEST_CASE("a lost puzzle can be undone, and solved with help") {
    Driver game;
    lose_puzzle_six(game);
    CHECK(game.shows("Out of pops"));
    game.tap("U, H");
    CHECK(game.shows("There is no way to do it from here. Undo a pop."));
    game.tap("U, U");
    CHECK(session_on_top(game).match().as<drops::Drops>()->slots().count == 8);
    CHECK(session_on_top(game).replay().assisted);
    pop_at(game, {3, 0});
    pop_at(game, {0, 0});
    CHECK(progress(game).puzzles.mark(6) == Mark::assisted);

    game.tap("R");
    pop_at(game, {3, 0});
    pop_at(game, {0, 0});
    CHECK(progress(game).puzzles.mark(6) == Mark::unaided);
    game.click("Next puzzle");
    CHECK(session_on_top(game).replay().seed == 7);
}

TEST_CASE("only today's daily counts, and a hint is remembered over a retry") {
    Driver game;
    const int today = os::today();
    solve_daily(game, today - 2);
    CHECK(game.shows("Solved!"));
    CHECK(progress(game).dailies.empty());

    open_puzzle(game, Puzzles::daily, today);
    game.tap("H, R");
    solve_daily(game, today);
    game.click("Copy result");
    CHECK(progress(game).daily(today) == store::PuzzleProgress::Daily{2, true, true});
    CHECK(platform::clipboard_text().ends_with("on try 2, with help."));
}

TEST_CASE("a daily that is left and continued is one try") {
    Driver game;
    const int today = os::today();
    const auto pops = engine::solve(drops::PackedField(engine::daily_puzzle(today).balls)).pops;
    open_puzzle(game, Puzzles::daily, today);
    pop_at(game, drops::cell_of(pops.front()));
    if (GENERATE(false, true)) {
        game.relaunch_after_kill();
    } else {
        game.relaunch();
    }
    game.await("Continue");
    game.tap("Return");
    game.await("Paused");
    game.tap("Return");
    for (const int slot : std::span(pops).subspan(1)) {
        pop_at(game, drops::cell_of(slot));
    }
    CHECK(progress(game).daily(today) == store::PuzzleProgress::Daily{1, false, true});
}

TEST_CASE("a kill during the daily forgets neither the try nor the hint") {
    const bool hinted = GENERATE(false, true);
    Driver game;
    const int today = os::today();
    open_puzzle(game, Puzzles::daily, today);
    if (hinted) {
        game.tap("H");
    } else {
        pop_at(game,
               drops::cell_of(engine::solve(drops::PackedField(engine::daily_puzzle(today).balls)).pops[0]));
    }
    game.relaunch_after_kill();
    solve_daily(game, today);
    CHECK(progress(game).daily(today) == store::PuzzleProgress::Daily{2, hinted, true});
}

TEST_CASE("a puzzle that is continued after a kill remembers its hint") {
    Driver game;
    open_puzzle(game, Puzzles::book, 6);
    game.tap("H");
    game.relaunch_after_kill();
    game.click("Continue");
    game.click("Resume");
    pop_at(game, {3, 0});
    pop_at(game, {0, 0});
    CHECK(progress(game).puzzles.mark(6) == Mark::assisted);
}

TEST_CASE("damaged puzzle progress is reported, and the puzzles can still be played") {
    Driver game;
    os::write_file(game.folder() / "puzzles.json", "{");
    game.relaunch();
    game.click("Drops");
    CHECK(game.frontend().notices().waiting().front().is_problem);
    game.tap("Down, Right, Return, Return, Space");
    game.wait(2000);
    CHECK(game.shows("Solved!"));
    CHECK(os::read_file(game.folder() / "puzzles.json", 100) == "{");
}

TEST_CASE("a review can be cancelled, and a moment of one retried") {
    Driver game;
    game.shell().screens().open(ui::review_screen(game.shell(), careless_sprint(9)));
    game.tap("Escape");
    CHECK(game.shell().screens().size() == 1);

    lose_puzzle_six(game);
    game.tap("V");
    game.await("Stranded balls cost you most.");
    game.tap("Right, Return");
    CHECK(game.shows("Leaves no way to empty the field"));
    game.tap("Return, Escape");
    CHECK(session_on_top(game).replay().assisted);
    pop_at(game, {3, 0});
    pop_at(game, {0, 0});
    CHECK(game.shows("Solved!"));
}

TEST_CASE("the results and the replay viewer lead to the review") {
    Driver game;
    game.play("sprint", {.tetris = {.board = tetris::Rows(19, "XXXXXXXXX.")}});
    game.tap("Space, Space, Space");
    game.wait(1500);
    for (const char* way : {"Review", "Watch replay"}) {
        game.click(way);
        game.tap("V");
        game.settle();
        CHECK(game.shows("Best moment"));
        game.tap("Escape");
    }
}

TEST_CASE("the review is whole") {
    const game::Replay drops{
        .mode = &game::mode_named("drops"),
        .seed = 3,
        .inputs = {{.tick = 2000, .action = Action::pop}, {.tick = 4000, .action = Action::pop}},
        .end = 5000};
    test::in_every_form([&](Driver& game, const test::Look& look) {
        for (const game::Replay& replay :
             {careless_sprint(0), careless_sprint(1), careless_sprint(5), drops}) {
            game.shell().screens().open(ui::review_screen(game.shell(), replay));
            game.settle();
            look(fmt::format("review-{}-{}", replay.mode->id, replay.inputs.size()));
            game.tap("M");
            look(fmt::format("moments-{}-{}", replay.mode->id, replay.inputs.size()));
            game.shell().screens().close_to_title();
        }
        for (int fault = 0; fault <= static_cast<int>(engine::Fault::leaves_more_balls); ++fault) {
            for (int number = 1; number <= 3; ++number) {
                view::tr(engine::pattern_of({static_cast<engine::Fault>(fault), number}), number);
            }
        }
    });
}

TEST_CASE("a review of today's daily is help wherever it is opened, and the shared line is translated") {
    Driver game("look.language = 'ja'");
    const int today = os::today();
    game.shell().screens().open(ui::review_screen(
        game.shell(), play::with_puzzle(play::new_puzzle(Puzzles::daily, today), {}).finish().replay));
    game.tap("Escape");
    solve_daily(game, today);
    game.click("Copy result");
    CHECK(platform::clipboard_text().ends_with("（1回目・助けあり）。"));
}
