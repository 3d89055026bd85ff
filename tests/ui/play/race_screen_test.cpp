#include "ochimono/store/replay_file.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/view/celebration.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;

namespace {

game::Replay released_game(const std::string& path) {
    return store::load_replay(test::source_path("tests/fixtures/" + path + ".json"));
}

const game::Session& racing(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session();
}

void run_for(Driver& game, Tick time) {
    game.settle();
    game.wait(time);
}

void kill_and_continue(Driver& game) {
    game.tap("Space");
    game.wait(1000);
    game.settle();
    game.relaunch_after_kill();
    game.settle();
    game.click("Continue");
    game.settle();
    game.tap("Return");
    game.wait(1400);
}

} // namespace

TEST_CASE("race: a replay stays beside the player through a kill, a retry and another game") {
    const game::Replay other = released_game(GENERATE("format-1/replays/sprint", "imports/jstris-sprint"));
    Driver game;
    game.shell().screens().open(ui::replay_screen(game.shell(), other, 0));
    game.tap("R");
    run_for(game, 3100);
    kill_and_continue(game);
    CHECK(racing(game).moves().size() == 1);
    game.wait(8000, 500);
    CHECK(game.shows("race|Behind"));
    game.tap("R");
    run_for(game, 1100);
    CHECK(game.shows("race|Even"));
    CHECK(racing(game).moves().empty());
    CHECK(racing(game).match().well()->piece.kind == game::Match(other).well()->piece.kind);
    while (!racing(game).match().ended()) {
        game.tap("Space");
    }
    game.await("Play again");
    run_for(game, 1000);
    CHECK(game.frontend().notices().waiting().size() == 1);
    CHECK(store::Records(game.folder().path(), {}).count_from("Jstris") == 0);
    game.click("Play again");
    game.settle();
    CHECK(game.shows("race|Even"));
}

TEST_CASE("race: a game against the best can be the next best, even after a kill") {
    Driver game;
    const game::Replay best = released_game("format-1/replays/sprint");
    const auto start = [&] {
        game.shell().screens().open(
            ui::game_screen(game.shell(), play::racing_best(ui::new_game(*best.mode))));
        run_for(game, 3100);
    };
    start();
    CHECK_FALSE(game.shows("Your best"));
    game.shell().screens().close_to_title();
    game.settle();
    store::Records(game.folder().path(), {}).save("best", best, game::play_out(best));
    start();
    game.tap("R");
    game.wait(1100);
    kill_and_continue(game);
    CHECK(game.shows("Your best"));
    CHECK_FALSE(racing(game).replay().chosen_seed);
    CHECK_FALSE(racing(game).replay().assisted);

    game.relaunch();
    game.settle();
    game.click("Continue");
    game.settle();
    CHECK(game.shows("Paused"));
    CHECK(game.shows("Your best"));
}

TEST_CASE("race: both boards are whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        for (const std::string path : {"format-1/replays/sprint", "swap/blitz"}) {
            const game::Replay other = released_game(path);
            game.shell().screens().open(ui::game_screen(game.shell(), play::race_against(other)));
            game.settle();
            game.wait(3600, 900);
            look(fmt::format("race-{}", other.mode->id));
        }
    });
}

TEST_CASE("a celebration asks for frames only while it moves") {
    using enum view::Celebration;
    Driver game;
    const auto next_frame = [&](view::Celebration kind, Tick age, bool reduced) {
        view::Painter painter(game.window().canvas(), {.reduced_motion = reduced}, 0);
        view::draw_celebration(painter, {400, 100, 300, 500}, kind, age);
        return painter.next_frame();
    };
    for (const view::Celebration kind : {win, loss, star, medal, best}) {
        CHECK(next_frame(kind, -200, false) == 200);
        CHECK(next_frame(kind, 100, false) == 0);
        CHECK(next_frame(kind, 100, true) == view::length_of(kind) - 100);
        CHECK(next_frame(kind, view::length_of(kind), false) == one_minute);
    }
}
