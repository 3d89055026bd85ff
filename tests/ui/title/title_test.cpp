#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/daily.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/store/game_saver.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <filesystem>

using namespace ochimono;
using test::Driver;

namespace {

play::LiveGame& game_on_top(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game();
}

game::Replay game_at_pace(std::string_view mode, Tick piece_time, std::uint32_t seed = 1) {
    return engine::play_alone({.name = "", .piece_time = piece_time, .nodes = 100}, game::mode_named(mode),
                              seed, 10 * one_minute);
}

void add_to_records(Driver& game, const game::Replay& replay) {
    game::Session session(replay);
    session.seek(replay.end);
    store::GameSaver(game.shell().files().games()).finish(session);
    game.settle();
}

// Plays a won game's last piece, and waits for the results.
void finish_on_screen(Driver& game, game::Replay replay) {
    const auto last =
        std::ranges::find(replay.inputs.rbegin(), replay.inputs.rend(), Action::hard, &Input::action);
    replay.end = last->tick - 1;
    std::erase_if(replay.inputs, [&](const Input& input) { return input.tick > replay.end; });
    game.shell().screens().open(ui::game_screen(game.shell(), {.replay = replay, .from_end = true}));
    game.click("Resume");
    while (game_on_top(game).match().now() <= replay.end + 1) {
        game.wait(1);
    }
    game.tap("Space");
    game.await("Play again");
    game.wait(1000);
}

void tour_title_and_cards(Driver& game, const test::Look& look) {
    static const game::Replay slow = game_at_pace("sprint", 2000);
    static const game::Replay quick = game_at_pace("sprint", 700);
    look("title-first");
    add_to_records(game, slow);
    finish_on_screen(game, quick);
    look("results-medal");
    game.shell().screens().close_to_title();
    game.play("dig");
    game.tap("Space");
    game.shell().screens().close_to_title();
    look("title-today");
    game.tap("Down, Return");
    for (int card = 0; card < 11; ++card) {
        look(fmt::format("cards-{}", card));
        game.tap(card == 3 || card == 6 ? "Right, Down" : "Right");
    }
    game.tap("Down, Tab");
    look("cards-options");
    game.tap("Escape, Escape, Down, Return, Escape");
    look("cards-drops");
    game.tap("Down");
    look("cards-book");
    game.tap("Escape, Escape");
    look("title-quit");
}

} // namespace

TEST_CASE("menus: a first launch shows only how to begin, and two presses start a game") {
    Driver game;
    CHECK(game.shows("Begin the Journey"));
    CHECK_FALSE(game.shows("Today"));
    CHECK_FALSE(game.shows("Daily Tetris"));
    game.tap("Return, Return");
    CHECK(game_on_top(game).mode().id == "marathon");
}

TEST_CASE("menus: Esc on the title asks before it quits") {
    Driver game;
    game.tap("Escape, Escape, Escape");
    CHECK(game.frontend().running());
    game.tap("Return");
    CHECK_FALSE(game.frontend().running());
}

TEST_CASE("menus: the first release's records have their medals at the first start") {
    Driver game;
    std::filesystem::copy(test::source_path("tests/fixtures/format-1/replays"), game.folder() / "replays");
    game.relaunch();
    game.click("Tetris");
    game.tap("Right");
    CHECK(game.shows("Race your best"));
    CHECK_FALSE(game.shows("Finish once for Iron"));
}

TEST_CASE("menus: a medal is cheered once, and the card says how far the next one is") {
    Driver game;
    game.tap("Return, Right");
    CHECK(game.shows("Finish once for Iron"));
    finish_on_screen(game, game_at_pace("sprint", 950));
    CHECK(game.shows("Silver medal!"));
    game.tap("Escape");
    CHECK(std::ranges::any_of(game.texts(),
                              [](const auto& drawn) { return drawn.text.ends_with(" s to Gold"); }));
    finish_on_screen(game, game_at_pace("sprint", 750));
    CHECK(game.shows("New best"));
    CHECK_FALSE(game.shows("Silver medal!"));
    game.click("Race your best");
    CHECK(game_on_top(game).request().races_best);
}

TEST_CASE("menus: a top-out with no lines is no best") {
    Driver game;
    game.play("marathon");
    while (!game.session().match().ended()) {
        game.tap("Space");
    }
    game.await("Fill a whole row to clear it.");
    CHECK_FALSE(game.shows("New best"));
    CHECK_FALSE(game.shows("Race your best"));
    CHECK(game.shows("2,000 points to Iron"));
    game.wait(1000);
    game.click("Learn step by step");
    CHECK(game.shows("1-1 The first piece"));
}

TEST_CASE("menus: Today starts the day's challenge, every try at it is the same, and a win is ticked off") {
    Driver game;
    const int today = os::today();
    add_to_records(game, game_at_pace("daily-tetris", 700, today - 1));
    game.relaunch();
    const std::string task = ui::challenge_text(*game::daily_challenge(today).custom);
    CHECK(game.shows(task));
    game.click("Daily Tetris");
    CHECK(game.shows(task));
    game.tap("R");
    CHECK(game_on_top(game).session().replay().seed == static_cast<std::uint32_t>(today));
    game.shell().screens().close_to_title();

    for (int attempt = 0; game.shows(task); ++attempt) { // The CPU does not win every try.
        REQUIRE(attempt < 30);
        game::Session tried(game::new_replay(game::mode_named("daily-tetris"), today));
        const auto player =
            engine::make_cpu({.name = "", .piece_time = 500, .nodes = 200, .mistakes = 2, .steady = true},
                             attempt % 2 == 0 ? game::Aim::sprint : game::Aim::dig, attempt, 0);
        Events unheard;
        game::run_with(std::array<game::Source*, 1>{player.get()}, tried, 10 * one_minute, unheard);
        add_to_records(game, tried.recording());
        game.relaunch();
    }
    CHECK(game.paints(view::colour::good));
}

TEST_CASE("menus: Continue names a custom game") {
    Driver game;
    game.play("custom", {.tetris = {.custom = tetris::Variation{.name = "Blind", .previews = 0}}});
    game.tap("Space");
    game.relaunch();
    CHECK(game.shows("Blind・0:00"));
}

TEST_CASE("menus: a finger's first tap on a card shows it, and its second plays") {
    Driver game;
    game.phone(320, 568);
    game.touch("Tetris");
    game.touch("Sprint");
    CHECK(game.shows("Finish once for Iron"));
    game.touch("Sprint");
    CHECK(game_on_top(game).mode().id == "sprint");
}

TEST_CASE("menus: the title, the cards and the results are whole") {
    test::in_every_form(tour_title_and_cards);
}

TEST_CASE("menus: the title, the cards and the results are whole on a phone") {
    for (const std::string language : {"en", "ja"}) {
        for (const platform::WindowSize size : {platform::WindowSize{320, 568}, {390, 844}, {844, 390}}) {
            Driver game(fmt::format("look.language = '{}'", language));
            tour_title_and_cards(game, [&](const std::string& name) {
                game.phone(size.w, size.h);
                for (const auto& fault :
                     game.layout_faults(fmt::format("{}-{}-{}", name, language, size.w))) {
                    FAIL_CHECK(fault);
                }
            });
        }
    }
}
