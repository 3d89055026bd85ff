#include "ochimono/play/improvement.hpp"
#include "ochimono/play/journey.hpp"
#include "ochimono/ui/journey/journey_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using engine::journey::stages;
using test::Driver;

namespace {

const std::string first_lessons = "Right, Right, Right, Right, Space, Return, "
                                  "Right, Right, Right, Space, Left, Left, Left, Left, Space, Return, "
                                  "Up, Up, Right, Right, Right, Space";
const std::string first_two_gaps = "Space, Right, Right, Space";
const std::string last_three_gaps =
    "Up, Up, Left, Left, Left, Space, Up, Up, Right, Right, Right, Right, Space, "
    "Up, Up, Left, Space";

play::JourneyProgress journey_of(Driver& game) {
    return play::JourneyProgress(game.shell().files());
}

void open_map(Driver& game) {
    game.shell().screens().open(ui::journey_screen(game.shell()));
    game.wait(300);
}

void clear_stages(Driver& game, int count) {
    for (const auto& stage : stages().first(count)) {
        journey_of(game).note_result(stage, stage.index() % 3 == 2 ? 0b011 : 0b111);
    }
}

void skip_drops_lessons(Driver& game) {
    game.shell().files().change_progress([](store::PuzzleProgress& all) { all.swap_seen = true; });
    game.shell().files().choices().set("duel.lesson_seen", 1);
}

const game::Match& match_on_top(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().match();
}

void await_card(Driver& game, const std::string& headline) {
    game.await(headline);
    game.wait(1500);
}

} // namespace

TEST_CASE("journey: a newcomer goes from stage to stage by Enter, and keeps the stars through a kill") {
    Driver game;
    CHECK(game.shows("Begin the Journey"));
    CHECK(ui::next_stage_words(game.shell()) == "1-1 The first piece");
    ui::play_next_stage(game.shell());
    game.tap(first_lessons + ", Return");
    await_card(game, "Stage clear!");
    game.tap("Return");
    CHECK(game.shows("Mind the gap"));
    game.tap("Return");
    game.wait(3500);
    game.tap(first_two_gaps + ", " + last_three_gaps);
    game.relaunch_after_kill();
    CHECK(journey_of(game).total() == 6);
    CHECK(ui::next_stage_words(game.shell()) == "1-3 Next and Hold");
    CHECK(game.shell().files().learning().lessons.contains("turn"));
    CHECK_FALSE(game.shows("Continue"));
    CHECK(std::ranges::none_of(os::files_under(game.folder().path()).finish(), [](const std::string& file) {
        return file.find("replays") != std::string::npos || file.find("playing") != std::string::npos;
    }));
}

TEST_CASE("journey: a stage that is killed goes on where it was, and earns its stars") {
    Driver game;
    clear_stages(game, 1);
    open_map(game);
    game.tap("Return");
    game.wait(3500);
    game.tap(first_two_gaps);
    game.wait(1200);
    game.relaunch_after_kill();
    journey_of(game).note_result(stages()[2], 1); // A lesson in between does not cost the try.
    game.await("Continue your stage");
    game.click("Continue your stage");
    game.await("Paused");
    game.tap("Return");
    game.wait(3500);
    CHECK(match_on_top(game).well()->pieces == 2);
    game.tap(last_three_gaps);
    await_card(game, "Stage clear!");
    CHECK(journey_of(game).stars(stages()[1]).all());
    CHECK_FALSE(journey_of(game).is_unfinished(stages()[1]));
}

TEST_CASE("journey: a pause saves the stage at once") {
    Driver game;
    clear_stages(game, 1);
    open_map(game);
    game.tap("Return");
    game.wait(3500);
    game.tap(first_two_gaps + ", Escape");
    game.relaunch_after_kill();
    CHECK(game::play_out(journey_of(game).request_for(stages()[1]).replay).well()->pieces == 2);
}

TEST_CASE("journey: a stage that is lost can be skipped, but not two in a row") {
    Driver game;
    clear_stages(game, 1);
    open_map(game);
    game.tap("Right, Right, Return");
    CHECK(game.shows("1-4 Falling at last"));
    game.tap("Left, Left, Return");
    game.wait(3500);
    while (!match_on_top(game).ended()) {
        game.tap("Space");
    }
    await_card(game, "Not this time");
    CHECK(game.shows("Your stack reached the top."));
    CHECK(journey_of(game).total() == 3);
    game.click("Skip this stage");
    CHECK(game.shows("Rotate both ways"));
}

TEST_CASE("journey: the last rival ends it with a card, and the match counts in the score") {
    const std::string language = GENERATE("en", "ja");
    Driver game(fmt::format("look.language = '{}'", language));
    clear_stages(game, static_cast<int>(stages().size()) - 1);
    game::Session won(journey_of(game).request_for(stages().back()).replay);
    for (Events unheard; !won.match().ended(); won.run_to(won.match().now(), unheard)) {
        won.feed({.action = Action::hard, .seat = 1});
    }
    journey_of(game).note_unfinished(stages().back(), won);
    ui::play_next_stage(game.shell());
    game.await("Paused");
    game.tap("Return");
    await_card(game, "journey|The Journey is complete!");
    CHECK(game.layout_faults("journey-end-" + language).empty());
    game.phone(568, 320);
    CHECK(game.layout_faults("journey-end-phone-" + language).empty());

    game.settle();
    store::Records records(game.folder().path(), {});
    CHECK(play::rival_scores(records, won.mode()).finish().at(stages().back().rival() - 1).won == 1);
}

TEST_CASE("journey: lessons, puzzles and rivals that were passed elsewhere count") {
    Driver game;
    store::PlayerFiles& files = game.shell().files();
    files.change_learning([](store::Learning& all) { all.lessons = {"move", "turn"}; });
    files.change_progress([](store::PuzzleProgress& all) { all.chains.note_solved(2, false); });
    files.choices().set("versus.beaten", 3);
    CHECK(journey_of(game).stars(stages()[0]) == 0b101);
    CHECK(journey_of(game).stars(stages()[4]) == 0b010);
    CHECK(journey_of(game).stars(stages()[19]).none());
    CHECK(journey_of(game).stars(stages()[29]) == 0b001);
    CHECK(journey_of(game).total() == 5);
    CHECK(journey_of(game).next().id == "mind-the-gap");
    open_map(game);
    game.tap("Left, Return");
    CHECK(game.shows("Hold a key down"));
}

TEST_CASE("journey: a try at any challenge comes back as it was left") {
    Driver game;
    for (const auto& stage : stages()) {
        if (std::holds_alternative<engine::journey::Challenge>(stage.task)) {
            CAPTURE(stage.id);
            game::Session session(journey_of(game).request_for(stage).replay);
            Events unheard;
            session.feed({.action = Action::left});
            session.run_to(200, unheard);
            journey_of(game).note_unfinished(stage, session);
            CHECK(game::play_out(journey_of(game).request_for(stage).replay).checksum() ==
                  session.match().checksum());
        }
    }
}

TEST_CASE("journey: a try that this version cannot play starts afresh") {
    Driver game;
    game.shell().files().keep_journey_try({"mind-the-gap", R"({"format": 99})"});
    const play::GameRequest request = journey_of(game).request_for(stages()[1]);
    CHECK_FALSE(request.from_end);
    CHECK(request.replay.setup.tetris.queue.size() == 5);
}

TEST_CASE("journey: the map is worked by pad and mouse") {
    Driver game;
    open_map(game);
    game.tap("Pad Up, Pad Right");
    CHECK(game.shows("2-2 Rock pools"));
    game.tap("Pad Down");
    game.click("1-1 The first piece");
    CHECK(game.shows("Move and drop"));
}

TEST_CASE("journey: every stage is whole, on the map and in play") {
    int form = 0;
    test::in_every_form([&](Driver& game, const test::Look& look) {
        skip_drops_lessons(game);
        clear_stages(game, 23);
        open_map(game);
        look("journey-map");
        game.tap("Escape");
        clear_stages(game, static_cast<int>(stages().size()));
        open_map(game);
        game.tap("Left, Left");
        // Each form takes a quarter of the stages, and the forms of a language take them all.
        for (const auto& stage : stages()) {
            if (stage.index() % 4 == form % 4) {
                look(fmt::format("journey-card-{}", stage.id));
            }
            // The course and the puzzles have tests of their own.
            if (stage.index() % 4 == form % 4 &&
                (stage.chapter() == 1 || std::holds_alternative<engine::journey::Challenge>(stage.task))) {
                game.tap("Return");
                look(fmt::format("journey-play-{}", stage.id));
                game.shell().screens().close();
            }
            game.tap("Right");
        }
        ++form;
    });
}

TEST_CASE("journey: a phone shows every choice of a stage's card at once") {
    const auto [width, height] = GENERATE(table<int, int>({{320, 568}, {568, 320}}));
    Driver game;
    clear_stages(game, 1);
    ui::play_next_stage(game.shell());
    game.wait(300);
    game.tap("Return");
    game.wait(3500, 500);
    game.tap(first_two_gaps + ", " + last_three_gaps);
    await_card(game, "journey|Stage clear!");
    game.phone(width, height);
    for (const std::string choice : {"journey|Next stage", "Retry", "journey|Back to the map"}) {
        CHECK(game.shows(choice));
    }
    CHECK(game.layout_faults(fmt::format("journey-phone-{}", width)).empty());
}

TEST_CASE("journey: the cards before and after a stage are whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        skip_drops_lessons(game);
        clear_stages(game, 1);
        ui::play_next_stage(game.shell());
        look("journey-briefing");
        game.tap("Return");
        game.wait(3500, 500);
        game.tap(first_two_gaps + ", " + last_three_gaps);
        await_card(game, "journey|Stage clear!");
        look("journey-cleared");
        game.shell().screens().close_to_title();
        clear_stages(game, 9);
        ui::play_next_stage(game.shell());
        look("journey-rival");
        game.tap("Return");
        game.wait(3500, 500);
        while (!match_on_top(game).ended()) {
            game.tap("Space");
        }
        await_card(game, "journey|Not this time");
        look("journey-lost");
    });
}
