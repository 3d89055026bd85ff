#include "ochimono/engine/review/report.hpp"
#include "ochimono/play/game_review.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "support/facts.hpp"
#include "support/games.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <algorithm>

using namespace ochimono;
using test::Driver;

namespace {

// Two sides that drop every piece where it enters, the first one faster.
game::Replay match_of_towers() {
    game::Replay replay = game::new_replay(game::mode_named("versus"), 1, {.rounds = 2});
    for (replay.end = 100; replay.end < 6000; replay.end += 100) {
        replay.inputs.push_back({.tick = replay.end, .action = Action::hard});
    }
    return replay;
}

void lose_classic(Driver& game) {
    game.play("classic", {.tetris = {.level = 19}});
    game.tap("Left");
    game.wait(12'000);
}

} // namespace

TEST_CASE("the report is whole, and leads to its moments") {
    const game::Replay match = match_of_towers();
    const game::Replay drops = test::finished_game("blitz", 2).recording();
    test::in_every_form([&](Driver& game, const test::Look& look) {
        for (const game::Replay& replay : {match, drops}) {
            game.shell().screens().open(ui::review_screen(game.shell(), replay));
            game.await("Best moment");
            look(fmt::format("report-{}", replay.mode->id));
            game.tap("Escape");
        }
    });
    Driver game;
    game.shell().screens().open(ui::review_screen(game.shell(), match));
    game.await("Accuracy");
    CHECK(game.shows("Unforced top-outs"));
    game.tap("Pad Right, Pad A");
    CHECK(game.shows("Accuracy by move"));
    game.tap("Tab, Escape");
    game.await("This game has no moves to review.");
    CHECK(std::ranges::any_of(game.texts(), [](const auto& drawn) {
        return drawn.text.find("As if you were ") != std::string::npos;
    }));
}

TEST_CASE("a look at the other side or at one round loses nothing that has been judged") {
    Driver game;
    os::Executor& executor = game.shell().executor();
    play::GameReview review(game.shell().files(), executor, match_of_towers(), 0);
    const auto go_on = [&] {
        executor.finish_all();
        review.update();
    };
    while (review.review().moves.empty()) {
        go_on();
    }
    const std::size_t judged = review.review().moves.size();
    review.take_seat(1);
    go_on();
    CHECK(review.review().moves.empty());
    review.step_round(1);
    review.take_seat(0);
    review.step_round(-1);
    go_on();
    CHECK(review.review().moves.size() >= judged);
}

TEST_CASE("whatever a report can say is in Japanese too") {
    const Driver game("look.language = 'ja'");
    const std::vector<std::string> before = view::untranslated();
    for (std::uint32_t seed = 0; seed < 2000; ++seed) {
        words_of(engine::report_of(test::random_facts(seed), {}),
                 [](std::string_view english) { return view::tr(english); });
    }
    CHECK(view::untranslated() == before);
}

TEST_CASE("a review keeps the game's accuracy, and sets it beside the games before it") {
    Driver game;
    for (int played = 0; played < 3; ++played) {
        lose_classic(game);
    }
    game.tap("V");
    game.await("Accuracy");
    CHECK(std::ranges::any_of(
        game.texts(), [](const view::DrawnText& drawn) { return drawn.text.starts_with("your usual is"); }));
    game.relaunch();
    CHECK(game.shell().files().accuracies().size() == 1);
}

TEST_CASE("Retry keeps the position that a review opened") {
    Driver game;
    game::Replay replay = match_of_towers();
    replay.end = 450;
    replay.inputs.resize(4);
    game.shell().screens().open(ui::review_screen(game.shell(), replay));
    game.await("Accuracy");
    game.tap("M, Right, Right, Right, Return");
    const auto pieces = [&] {
        return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().match().well()->pieces;
    };
    game.click("Resume");
    REQUIRE(pieces() == 3);
    game.tap("Escape");
    game.click("Retry");
    game.click("Resume");
    CHECK(pieces() == 3);
}

TEST_CASE("the report fits a phone, and its drill is a tap away") {
    for (const auto& [width, height] : {std::pair{320, 568}, {844, 390}}) {
        Driver game;
        game.phone(width, height);
        game.shell().screens().open(
            ui::review_screen(game.shell(), test::finished_game("versus", 4).recording()));
        game.await("Accuracy");
        CHECK(game.layout_faults(fmt::format("report-phone-{}", width)).empty());
        const std::size_t screens = game.shell().screens().size();
        const auto texts = game.texts();
        const auto card = std::ranges::find_if(
            texts, [](const view::DrawnText& drawn) { return drawn.text.starts_with("Drill: "); });
        REQUIRE(card != texts.end());
        game.touch(card->text);
        CHECK(game.shell().screens().size() == screens + 1);
    }
}
