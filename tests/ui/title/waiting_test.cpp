#include "ochimono/os/files.hpp"
#include "ochimono/store/game_saver.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/settings/export_screen.hpp"
#include "support/games.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

namespace ochimono::test {
namespace {

Work<ui::MakeScreen> never_ready() {
    while (true) {
        co_await EndOfSlice{2, 5};
    }
}

Work<> hold_lane(const std::atomic<bool>* released) {
    while (!*released) {
        co_await EndOfSlice{};
    }
    co_return {};
}

} // namespace

TEST_CASE("waiting: a long game opens after its wait, and stopping that leaves it to be continued") {
    Driver game;
    store::Archive& games = game.shell().files().games();
    game::Session zen(game::new_replay(game::mode_named("zen"), 1));
    play_at_random(zen, 3 * one_minute, 100); // Its journal is written in parts.
    store::GameSaver(games).leave(zen);
    {
        const auto resumed = games.resume(games.unfinished().wait()->front().name);
        game.shell().screens().open(
            ui::game_screen(game.shell(), {.replay = resumed.wait()->replay,
                                           .from_end = true,
                                           .resumed = std::make_shared<store::Resumed>(*resumed.wait())}));
    }
    CHECK(dynamic_cast<ui::PlayScreen*>(&game.shell().screens().top()) == nullptr);
    game.press("Escape");
    CHECK(game.shell().screens().size() == 1);
    game.click("Continue");
    CHECK(game.shows("Resume"));
    CHECK(dynamic_cast<ui::PlayScreen&>(game.shell().screens().under_top()).game().match() == zen.match());
}

TEST_CASE("waiting: only a wait that lasts says so, and Esc drops its work") {
    Driver game;
    const auto says_working = [&](Tick after) {
        game.skip(after);
        game.frontend().update(game.now());
        std::vector<view::DrawnText> texts;
        game.frontend().draw(&texts);
        return std::ranges::count(texts, "Working …", &view::DrawnText::text) > 0;
    };
    bool stopped = false;
    game.shell().screens().open(ui::screen_after(game.shell(), never_ready(), [&] { stopped = true; }));
    CHECK_FALSE(says_working(100));
    CHECK(says_working(300));
    game.press("Escape");
    game.settle();
    CHECK(stopped);
}

TEST_CASE("waiting: an export that is stopped leaves no zip") {
    Driver game("sound.music = 5");
    std::atomic<bool> released = false;
    game.shell().executor().post(&game.shell().files().documents(), hold_lane(&released));
    game.shell().screens().open(ui::export_screen(game.shell()));
    game.press("Escape");
    released = true;
    CHECK(game.shows("It was stopped."));
    CHECK(os::files_under(game.folder() / "exported").finish().empty());
}

} // namespace ochimono::test
