#include "ochimono/engine/players/levels.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/game_saver.hpp"
#include "ochimono/store/replay_file.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "support/games.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <filesystem>

using namespace ochimono;
using test::Driver;
using Type = platform::DeviceEvent::Type;

namespace {

std::vector<store::Record> records_of(Driver& game) {
    game.settle();
    return store::Records(game.folder().path(), {}).history(nullptr, 0, 99);
}

const game::Session& playing(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session();
}

// A top-out with no lines is no best, so the CPU begins the game.
void play_past_a_line(Driver& game) {
    game.shell().screens().open(ui::game_screen(
        game.shell(),
        {.replay = engine::play_alone(engine::cpu_level(3), game::mode_named("marathon"), 1, 30 * one_second),
         .from_end = true}));
    game.click("Resume");
    game.wait(2000);
}

void top_out(Driver& game) {
    while (!playing(game).match().ended()) {
        game.tap("Space");
    }
    game.wait(1000);
    game.settle();
}

void keep(Driver& game, const game::Session& session) {
    store::GameSaver(game.shell().files().games()).finish(session);
    game.settle();
}

void list_games(Driver& game) {
    game.click("Records");
    game.settle();
    game.tap("Return");
}

void drop_file(Driver& game, const std::string& text) {
    os::write_file(game.folder() / "dropped.json", text);
    game.send({.type = Type::file_dropped, .name = game.folder() / "dropped.json"});
    game.settle();
    game.wait(1);
}

constexpr const char* two_pieces = R"({"format": 1, "mode": "sprint", "seed": 1, "end": 70000,
    "setup": {"handling": {"das": 50}}, "inputs": [[500, "+left"], [2000, "hard"], [5000, "hard"]]})";

} // namespace

TEST_CASE("a finished game is called a best, and an equal one is not") {
    Driver game;
    play_past_a_line(game);
    top_out(game);
    CHECK(game.shows("New best"));
    game.click("Title");
    play_past_a_line(game);
    top_out(game);
    CHECK_FALSE(game.shows("New best"));
    CHECK(records_of(game).size() == 2);
    CHECK(game.frontend().notices().waiting().empty());
}

TEST_CASE("a race that was lost is headed by how far it got, and not by its time") {
    Driver game;
    game.play("sprint");
    top_out(game);
    game.await("Play again");
    const auto texts = game.texts();
    const auto ending = std::ranges::find(texts, "Game over", &view::DrawnText::text);
    REQUIRE(texts.end() - ending > 2);
    CHECK(ending[2].text == "0 / 40");
}

TEST_CASE("a daily is listed by its score if all take the same time, and marked if it was lost") {
    constexpr std::uint32_t day_to_survive = 20'822;
    store::Record daily{.mode = &game::mode_named("daily-tetris"),
                        .seed = day_to_survive,
                        .status = Status::won,
                        .figures = {{game::Figure::time, one_minute}, {game::Figure::score, 1234}}};
    CHECK(ui::headline_text(daily) == "1,234");
    CHECK(ui::mark_text(daily).empty());
    daily.status = Status::over;
    CHECK(ui::mark_text(daily) == "Not finished");
}

TEST_CASE("a record names its length and its rounds as the menus do") {
    const Driver game;
    const auto named = [](std::string_view mode, const char* options) {
        return ui::options_text({.mode = &game::mode_named(mode), .options = options});
    };
    CHECK(named("sprint", "{}") == "40 lines");
    CHECK(named("sprint", R"({"lines": 20})") == "20 lines");
    CHECK(named("marathon", "{}").empty());
    CHECK(named("versus", R"({"rounds": 2})") == "First to 2");
}

TEST_CASE("a game that could not be saved is not called a best") {
    Driver game;
    os::write_file(game.folder() / "replays", "in the way");
    play_past_a_line(game);
    top_out(game);
    CHECK_FALSE(game.shows("New best"));
    CHECK(game.shows("Not in your records yet"));
    CHECK(game.frontend().notices().waiting().size() == 1);
}

TEST_CASE("Continue takes up a game paused, with its keys released, and it counts") {
    Driver game;
    play_past_a_line(game);
    game.tap("Space");
    game.press("Left");
    game.wait(50);
    const game::Match left = playing(game).match();
    game.relaunch();
    game.settle();
    game.click("Continue");
    CHECK(game.shows("Paused"));
    game.press("Return");
    CHECK(playing(game).match() == left);
    game.wait(600);
    CHECK(playing(game).match().well()->piece.cells()[0].x == left.well()->piece.cells()[0].x);
    top_out(game);
    CHECK(game.shows("New best"));
    game.click("Title");
    CHECK(records_of(game).size() == 1);
    CHECK_FALSE(game.shows("Continue"));
}

TEST_CASE("a retry leaves nothing to continue and no record") {
    Driver game;
    game.play("sprint");
    game.tap("Space");
    game.wait(1000);
    game.tap("R");
    game.relaunch();
    CHECK(records_of(game).empty());
    CHECK_FALSE(game.shows("Continue"));
}

TEST_CASE("with a damaged database and settings the game starts, and the records are all there") {
    Driver game;
    keep(game, test::finished_game("classic", 1));
    os::write_file(game.folder() / "records.db", "damaged");
    os::write_file(game.folder() / "settings.toml", "[damaged");
    game.relaunch();
    game.settle();
    CHECK(game.frontend().notices().waiting().size() == 2);
    game.click("Records");
    game.settle();
    CHECK(game.shows("1 game"));
}

TEST_CASE("watching a replay adds nothing to the records") {
    Driver game;
    keep(game, test::finished_game("marathon", 1));
    const auto before = records_of(game);
    list_games(game);
    game.tap("Pad A, Pad Up, Pad Up, Pad Up");
    CHECK(game.shows("8×"));
    game.wait(5000);
    CHECK(game.shows("Watch"));
    game.tap("T");
    CHECK_FALSE(game.shows("Paused"));
    game.relaunch();
    CHECK(records_of(game) == before);
    CHECK_FALSE(game.shows("Continue"));
}

TEST_CASE("a dropped replay can be stepped through and taken over, which never makes a best") {
    Driver game("handling.das = 200");
    drop_file(game, two_pieces);
    game.tap("Right, Right, Left");
    CHECK(game.shows("0:02.000"));
    game.tap("T");
    game.press("Return");
    CHECK(playing(game).match().time() == 2000);
    CHECK(playing(game).replay().setup.seats[0].keys.handling.das == 50);
    top_out(game);
    CHECK(game.shows("Assisted"));
    CHECK_FALSE(records_of(game).at(0).ranking_value);
}

TEST_CASE("the timeline can be dragged past either end") {
    Driver game;
    drop_file(game, two_pieces);
    game.texts();
    game.send({.type = Type::pointer_press, .name = "Mouse Left", .x = 600, .y = 640});
    game.send({.type = Type::pointer_move, .x = 1279, .y = 100});
    CHECK(game.shows("1:10.000"));
    game.send({.type = Type::pointer_move, .x = 0, .y = 100});
    CHECK(game.shows("0:00.000"));
}

TEST_CASE("an export is the whole replay, wherever the viewer stands") {
    Driver game;
    drop_file(game, two_pieces);
    game.tap("Right, E, E");
    game.settle();
    const auto names = os::names_in(game.folder() / "exported", ".json");
    REQUIRE(names.size() == 1);
    CHECK(store::load_replay(game.folder() / ("exported/" + names[0] + ".json")) ==
          game::parse_replay(two_pieces));
}

TEST_CASE("a file dropped on a game pauses it, and a bad one only gives a notice") {
    Driver game;
    game.play("marathon");
    drop_file(game, "{");
    CHECK(game.frontend().notices().waiting().size() == 1);
    CHECK(game.shows("Retry"));
    drop_file(game, two_pieces);
    game.tap("Escape");
    CHECK(game.shows("Paused"));
}

TEST_CASE("a Versus match is continued against the same side, whatever was chosen since") {
    const int level = GENERATE(0, 7);
    Driver game;
    game.shell().screens().open(
        ui::game_screen(game.shell(), ui::new_game(game::mode_named("versus"),
                                                   {.seats = {{{}, {game::Player::at_level(level)}}}})));
    game.wait(3000);
    game.tap("Pad Left");
    game.relaunch();
    game.shell().files().choices().set("versus.level", 2);
    game.settle();
    game.click("Continue");
    game.tap("Return");
    CHECK(game.shows(level == 0 ? "Player 2" : "Kururu"));
}

TEST_CASE("a replay names its opponent, and a CPU stands in for an outside bot") {
    Driver game;
    drop_file(game, R"({"format": 1, "mode": "versus", "seed": 1, "setup": {"opponent": "Bot"},
                        "inputs": [], "end": 5000})");
    CHECK(game.shows("Bot"));
    game.tap("T");
    game.tap("Return");
    CHECK(game.shows("Mochi"));
}

TEST_CASE("the screens of records and replays are whole") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        game.click("Records");
        look("records-empty");
        for (const char* name : {"replays", "playing"}) {
            std::filesystem::copy(test::source_path("tests/fixtures/format-1/") + name, game.folder() / name);
        }
        game.relaunch();
        look("continue");
        game.click("Records");
        look("improvement");
        game.tap("Return");
        look("records");
        for (const game::Mode& mode : game::modes()) {
            game.tap("Right");
            if (mode.id == "marathon" || mode.id == "classic" || mode.id == "drops" || mode.id == "versus") {
                look(fmt::format("records-{}", mode.id));
                game.tap("Return, Right, Right");
                look(fmt::format("replay-{}", mode.id));
                game.tap("Escape");
                game.settle();
            }
        }
        game.play("sprint");
        look("against-best");
        CHECK(game.shows("Against best"));
    });
}

TEST_CASE("a soft drop held to the end does not run down the results, and no points is no best") {
    Driver game;
    game.play("master");
    game.press("Down");
    game.await("Play again");
    game.settle();
    game.wait(1000);
    CHECK(!game.shows("New best"));
    game.tap("Return");
    CHECK(game.shows("Pause"));
}

TEST_CASE("a line of the records gives a match's score and Master's grade, and no points are no best") {
    Driver game;
    const auto played_out = [](const char* mode, const game::Setup& setup, std::vector<Input> inputs) {
        game::Replay replay = game::new_replay(game::mode_named(mode), 1, setup);
        replay.inputs = std::move(inputs);
        game::Session session(replay);
        session.seek(game::longest_game);
        return session;
    };
    std::vector<Input> drops(25, {.action = Action::hard});
    drops.resize(50, {.tick = 4000, .action = Action::hard});
    keep(game, played_out("versus", {.rounds = 2}, drops));
    keep(game, played_out("master", {}, {}));
    list_games(game);
    CHECK(game.shows("0 – 2"));
    CHECK(game.shows("Grade 9・0"));
    CHECK_FALSE(game.shows("Bests"));
}

TEST_CASE("Records say against whom, who won and how, from the owner's side") {
    using game::Outcome;
    test::in_every_form([](Driver& game, const test::Look& look) {
        const auto keep_online = [&](std::string_view mode, const Outcome& outcome) {
            game::Replay replay = game::new_replay(game::mode_named(mode), 1);
            if (replay.mode->seats > 1) {
                replay.setup.own_seat = outcome.own;
                replay.setup.seats[1 - outcome.own].player = {game::Player::Kind::remote};
            }
            replay.outcome = outcome;
            game::Session session(replay);
            session.seek(5000);
            keep(game, session);
        };
        keep_online("versus", {.standings = {{"Ann", 1}, {"Me", 2, true}}, .own = 1});
        keep_online("duel", {.standings = {{"Me", 1}, {"Bo", 2, true}}});
        keep_online("versus", {.standings = {{"Me", 1}, {"Cy", 1}}, .decided = false});
        keep_online("sprint", {.standings = {{"Me", 2}, {"Di", 1}, {"Ed", 3, true}}});
        game.click("Records");
        game.settle();
        look("improvement-friends");
        game.tap("Return");
        std::string all;
        for (const view::DrawnText& text : game.texts()) {
            all += text.text + "\n";
        }
        for (const std::string& wanted :
             {view::tr("vs {}", "Ann"), view::tr("Lost by forfeit"), view::tr("vs {}", "Bo"),
              view::tr("Won by forfeit"), view::tr("No result"), view::tr("Race: {} of {}", 2, 3),
              std::string("1. Di")}) {
            CAPTURE(all, wanted);
            CHECK(all.find(wanted) != std::string::npos);
        }
        look("records-online");
    });
    game::Replay lost = game::new_replay(game::mode_named("versus"), 1);
    lost.outcome = Outcome{.standings = {{"Me", 2, true}, {"Ann", 1}}};
    CHECK(store::record_of("lost", lost, game::play_out(lost)).status == Status::over);
}

TEST_CASE("a player who takes the other side of a match over, and loses, is not told that they won") {
    Driver game;
    drop_file(game, R"({"format": 1, "mode": "versus", "seed": 1, "end": 5000, "inputs": [],
                        "setup": {"opponent": "remote", "seats": [{"player": "remote"}]}})");
    game.tap("Tab,T");
    game.wait(100);
    game.click("Resume");
    game.wait(3000);
    top_out(game);
    CHECK_FALSE(game.shows("You win"));
    const auto records = records_of(game);
    REQUIRE(records.size() == 1);
    CHECK(records.front().outcome->own == 1);
    CHECK(records.front().status == Status::over);
}

TEST_CASE("by thumb the games go with the finger, a tap shows one, and the timeline drags") {
    Driver game;
    std::filesystem::copy(test::source_path("tests/fixtures/format-1/replays"), game.folder() / "replays");
    game.relaunch();
    game.click("Records");
    game.phone(320, 568);
    game.settle();
    game.touch("records|Games");
    const auto drag = [&](view::Vec from, view::Vec to) {
        game.texts();
        game.finger(Type::finger_down, 1, from.x, from.y);
        game.finger(Type::finger_move, 1, to.x, to.y);
        game.finger(Type::finger_up, 1, to.x, to.y);
        game.settle();
    };
    drag({160, 200}, {160, 155});
    CHECK_FALSE(game.shows("Bests"));
    drag({160, 155}, {160, 200});
    CHECK(game.shows("Bests"));
    drag({160, 120}, {160, 120});
    CHECK(game.shows("All modes"));
    drag({160, 120}, {160, 120});
    CHECK(game.shows("Take over"));
    CHECK_FALSE(game.shows("←"));
    drag({100, 492}, {319, 400});
    CHECK(game.shows("0:18"));
}
