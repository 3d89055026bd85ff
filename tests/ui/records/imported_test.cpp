#include "imports/made_up.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/imports/imports.hpp"
#include "ochimono/play/coach.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/play/results_screen.hpp"
#include "ochimono/ui/records/records_screen.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;

namespace {

game::Replay imported_from(const nlohmann::json& file, std::optional<int> own_seat = {}) {
    game::Replay replay = imports::read_game(file.dump()).finish().replay;
    if (own_seat) {
        replay.setup.own_seat = *own_seat;
        replay.setup.seats[*own_seat].player = {game::Player::Kind::person};
    }
    return replay;
}

nlohmann::json without_round_two(nlohmann::json match) {
    match["replay"]["rounds"][1][0]["replay"]["results"]["stats"]["lines"] = 5;
    return match;
}

void add_import(Driver& game, const std::string& name, const game::Replay& replay) {
    game.settle();
    store::Records(game.folder().path(), {}).save(name, replay, game::play_out(replay));
}

void open_viewer(Driver& game, const game::Replay& replay) {
    game.shell().screens().open(ui::replay_screen(game.shell(), replay, 0));
}

const game::Session& played_on(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session();
}

void leave_pause(Driver& game) {
    game.tap("Return");
    game.wait(1400);
}

} // namespace

TEST_CASE("imported: the viewer goes to a round by key, pad and mouse, and says which was left out") {
    Driver game;
    open_viewer(game, imported_from(without_round_two(test::tetrio_match("ababa"))));
    CHECK(game.shows("TETR.IO・Round 1"));
    game.tap("N, T");
    CHECK(game.shows("Round left out"));
    CHECK(game.shows("TETR.IO・Round 2"));
    CHECK_FALSE(game.shows("Topped out"));
    game.tap("Pad Stick 2 Right");
    CHECK(game.shows("TETR.IO・Round 3"));
    CHECK_FALSE(game.shows("Round left out"));
    game.click("5");
    CHECK(game.shows("TETR.IO・Round 5"));
    game.tap("P");
    CHECK(game.shows("TETR.IO・Round 4"));
}

TEST_CASE("imported: a take-over has the player's handling, and a kill and a retry keep its position") {
    Driver game("handling.das = 90");
    const game::Replay match = imported_from(test::tetrio_match("aa", 3));
    REQUIRE(match.setup.seats[1].queues.at(1).size() > 2);
    open_viewer(game, match);
    game.tap("Tab, N, Right, Right, T");
    leave_pause(game);
    const game::Setup setup = played_on(game).replay().setup;
    CHECK(setup.own_seat == 1);
    CHECK(setup.seats[1].keys.handling.das == 90);
    CHECK(setup.opponent() == game::Player::at_level(5)); // The first player took a second for a piece.
    CHECK(played_on(game).match().well(1)->piece.kind == match.setup.seats[1].queues[1][2]);
    const auto from = game::played_on_from(played_on(game).replay());
    REQUIRE(from);
    game.tap("Space");
    game.wait(1000);
    game.settle();

    game.relaunch_after_kill();
    game.settle();
    game.click("Continue");
    game.settle();
    leave_pause(game);
    CHECK(played_on(game).moves(1).size() == 6 + 2 + 1);
    game.tap("R");
    leave_pause(game);
    CHECK(played_on(game).moves(1).size() == 6 + 2);
    CHECK(game::played_on_from(played_on(game).replay()) == from);

    for (int presses = 0; presses < 500 && !played_on(game).match().ended(); ++presses) {
        game.tap("Space");
        game.wait(100);
    }
    const game::Replay kept = game::parse_replay(game::to_json(played_on(game).recording()));
    CHECK(game::report(game::play_out(kept)) == game::report(played_on(game).match()));
    game.await("Play again");
    game.settle();
    store::Records records(game.folder().path(), {});
    CHECK(records.count(nullptr) == 1);
    CHECK(records.count_from("TETR.IO") == 0);
}

TEST_CASE("imported: the next rival after a take-over is for that position only") {
    Driver game;
    game::Replay won = imported_from(test::tetrio_match("a"), 0);
    won.setup.seats[1].player = game::Player::at_level(1);
    game::Session session(won);
    session.seek(won.end);
    won.inputs.clear();
    won.end = 0;
    game.shell().screens().open(
        ui::versus_results_screen(game.shell(), session, {.replay = won, .from_end = true}));
    game.wait(2000);
    game.click("Next rival: Purin");
    leave_pause(game);
    CHECK(played_on(game).replay().setup.opponent() == game::Player::at_level(2));
    CHECK(game.shell().files().choices().text("tetrio-versus.level").empty());
}

TEST_CASE("imported: a key that was down at the end of a round does not move the piece of a take-over") {
    nlohmann::json file = test::tetrio_match("aa", 3);
    auto& events = file["replay"]["rounds"][0][0]["replay"]["events"];
    events.insert(events.end() - 1, nlohmann::json{{"frame", 539},
                                                   {"type", "keydown"},
                                                   {"data", {{"key", "moveRight"}, {"subframe", 0}}}});
    Driver game;
    open_viewer(game, imported_from(file));
    game.tap("N, T");
    leave_pause(game);
    game.wait(500);
    CHECK(played_on(game).match().well()->piece.leftmost_column() <= 4);
}

TEST_CASE("imported: Records has a tab for the source, and the coach studies only the player's own games") {
    Driver game;
    add_import(game, "own", imported_from(test::tetrio_match("aa"), 1));
    add_import(game, "strangers", imported_from(test::tetrio_match("bb", 5, {"cy", "di"})));
    add_import(game, "solo", imported_from(test::tetrio_solo(test::tetrio_stream(5), "eve")));
    game.shell().screens().open(ui::recorded_games_screen(game.shell()));
    game.settle();
    game.tap("Right");
    game.settle();
    CHECK(game.shows("TETR.IO"));
    CHECK(game.shows("vs ann"));
    CHECK(game.shows("cy vs di"));
    CHECK(game.shows("Custom・eve"));
    CHECK_FALSE(game.shows("Bests"));
    game.tap("Right");
    CHECK(game.shows("Am I getting better?"));

    play::Coach coach(game.shell().files(), game.shell().executor());
    game.settle();
    coach.update(0);
    CHECK(coach.games_left() == 1);
}

TEST_CASE("imported: the viewer and the records have room for the longest names") {
    const game::Replay match = imported_from(without_round_two(
        test::tetrio_match("abaaaaaa", 1, {"a_name_of_24_characters_", "another_name_just_as_big"})));
    test::in_every_form([&](Driver& game, const test::Look& look) {
        add_import(game, "match", match);
        game.shell().screens().open(ui::recorded_games_screen(game.shell()));
        game.settle();
        look("imported-records");
        game.tap("I");
        game.await("Left out");
        look("imported-details");
        open_viewer(game, match);
        game.tap("Right, Right");
        look("imported-viewer");
        game.tap("N");
        look("imported-left-out");
    });
}
