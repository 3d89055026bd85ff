#include "ochimono/drops/book.hpp"
#include "ochimono/engine/drills/drill_maker.hpp"
#include "ochimono/game/variations.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/platform/keys.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/play/challenges.hpp"
#include "ochimono/store/replay_file.hpp"
#include "ochimono/store/transfer.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

namespace ochimono::test {
namespace {

game::Replay friends_sprint() {
    game::Replay replay = store::load_replay(source_path("tests/fixtures/format-1/replays/sprint.json"));
    replay.setup.seats[0].name = "Aoi {0}";
    return replay;
}

void let_paste_open(Driver& game) {
    for (int round = 0; round < 3; ++round) {
        game.settle();
    }
}

void paste_text(Driver& game, const std::string& text) {
    platform::set_clipboard_text(text);
    game.send({.type = platform::DeviceEvent::Type::press, .name = "V", .ctrl = true});
    let_paste_open(game);
}

const game::Session& game_on_top(Driver& game) {
    return dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session();
}

void top_out(Driver& game) {
    game.settle();
    game.wait(3100);
    while (!game_on_top(game).match().ended()) {
        game.tap("Space");
    }
    game.await("Play again");
    game.wait(1500);
    game.settle();
}

bool says(Driver& game, const std::string& start) {
    return std::ranges::any_of(game.texts(), [&](const auto& each) { return each.text.starts_with(start); });
}

} // namespace

TEST_CASE("challenge: it is raced and answered, and each side is told who did better") {
    std::string answer;
    {
        Driver game("player_1.name = 'Ren'");
        paste_text(game, "Beat this! <" + game::share_link(friends_sprint(), "https://example.org/") + ">.");
        CHECK(says(game, "Aoi {0} challenges you"));
        game.click("Race it");
        CHECK(game_on_top(game).replay().seed == friends_sprint().seed);
        top_out(game);
        CHECK(says(game, "You lost the race by 40 lines"));
        game.tap("Return");
        answer = platform::clipboard_text();
        game.tap("Escape");
        game.settle();
        CHECK(game.shows("Send yours back"));
        CHECK(os::names_in(game.folder() / "replays", ".json").size() == 1);
    }
    Driver game;
    store::Records(game.folder().path(), {}).save("own", friends_sprint(), game::play_out(friends_sprint()));
    paste_text(game, answer);
    CHECK(says(game, "Ren's result"));
    CHECK(says(game, "You won the race by 40 lines"));
}

TEST_CASE("challenge: one's answer survives export and import, and is still no best") {
    const ScratchFolder between;
    const std::string zip = between / "data.zip";
    const std::string link = game::share_link(friends_sprint());
    {
        Driver game;
        paste_text(game, link);
        game.click("Race it");
        top_out(game);
        CHECK(store::export_data(game.shell().files(), zip).wait()->games == 1);
    }
    Driver game;
    CHECK(store::import_data(game.shell().files(), zip, platform::proper_button_name).wait()->games == 1);
    game.relaunch();
    paste_text(game, link);
    CHECK(says(game, "You lost the race by 40 lines"));
    CHECK(game.shows("Send yours back"));
    store::Records records(game.folder().path(), {});
    const auto games = records.history(nullptr, 0, 10);
    REQUIRE(games.size() == 1);
    CHECK(store::load_replay(records.replay_path(games.front().name)).chosen_seed);
    CHECK(records.bests(*friends_sprint().mode).empty());
}

TEST_CASE("challenge: watching, exporting and taking it over leave no best") {
    Driver game;
    paste_text(game, game::share_link(friends_sprint()));
    game.click("Watch replay");
    game.tap("E, End, Left, T");
    game.settle();
    game.tap("Return");
    top_out(game);
    os::remove_file(game.folder() / "records.db");
    game.relaunch();
    game.settle();
    store::Records records(game.folder().path(), {});
    const auto games = records.history(nullptr, 0, 10);
    REQUIRE(games.size() == 1);
    CHECK(games.front().assisted);
    const game::Replay exported = store::load_replay(os::paths_in(game.folder() / "exported").at(0));
    CHECK_FALSE(records.save("copied", exported, game::play_out(exported)).is_best);
    CHECK(records.bests(*exported.mode).empty());
}

TEST_CASE("challenge: a puzzle is dealt by its number, whatever balls came with it") {
    Driver game;
    paste_text(game, game::share_link(
                         game::new_replay(game::mode_named("puzzle"), 30, {.drops = drops::book_puzzle(1)})));
    game.click("Try it");
    CHECK(game_on_top(game).replay().setup.drops == drops::book_puzzle(30));
}

TEST_CASE("challenge: a dropped text file opens, and a cut-off code says so") {
    Driver game;
    const std::string code = game::share_link(friends_sprint());
    paste_text(game, code.substr(0, code.size() - 1));
    CHECK(says(game, "The code is cut short"));
    game.tap("Escape");
    os::write_file(game.folder() / "message.txt", code);
    game.send({.type = platform::DeviceEvent::Type::file_dropped, .name = game.folder() / "message.txt"});
    let_paste_open(game);
    CHECK(game.shows("Race it"));
}

TEST_CASE("challenge: Paste takes a fumen and a Jstris code from a message") {
    Driver game;
    platform::set_clipboard_text("look: https://example.org/?v115@bhI8KeAgH, nice?");
    game.tap("Pad LT");
    CHECK(game_on_top(game).replay().setup.tetris.board == tetris::Rows{"XXXXXXXXX."});
    game.shell().screens().close_to_title();
    paste_text(game,
               "mine: " + os::read_file(source_path("tests/fixtures/imports/jstris-sprint.txt"), 1 << 20) +
                   ". Enjoy");
    CHECK(game.shows("Imported"));
}

TEST_CASE("challenge: a custom game is kept once, beside another of its name") {
    Driver game;
    game.shell().files().change_custom_games({.after = tetris::Variation{.name = "Blind", .hold = false}});
    const std::string code = game::share_link(tetris::Variation{.name = "Blind", .previews = 0});
    paste_text(game, code);
    game.click("Keep it");
    game.tap("Escape");
    paste_text(game, code);
    CHECK(says(game, "It is under Custom as Blind 2"));
    CHECK(game.shell().files().custom_games().size() == 2);
}

TEST_CASE("challenge: a drill of each kind arrives as it left, and changes no rating") {
    const engine::DrillInfo info = GENERATE(from_range(engine::drill_kinds));
    const engine::Drill drill = engine::make_drill(info.kind, 600, 1).finish();
    game::SharedDrill shared = play::shared_form(drill);
    const std::string code = game::share_link(shared);
    CHECK(std::get<engine::Drill>(play::receive(code).finish()) == drill);
    shared.setup.board.emplace_back("XXXXXXXXXX");
    CHECK_THROWS_WITH(play::receive(game::share_link(shared)).finish(), "this drill cannot be solved");

    Driver game;
    paste_text(game, code);
    platform::set_clipboard_text("");
    game.tap("L, D");
    CHECK(platform::clipboard_text().ends_with(code.substr(code.find('#'))));
    game.await("Finish");
    CHECK(game.shell().files().learning().ratings.empty());
}

TEST_CASE("challenge: every screen fits") {
    const std::string code = game::share_link(friends_sprint());
    in_every_form([&](Driver& game, const Look& look) {
        paste_text(game, "hello");
        look("paste-nothing");
        game.tap("Escape");
        paste_text(game, game::share_link(tetris::Variation{.name = "Blind", .previews = 0}));
        look("friends-rules");
        game.tap("Escape");
        paste_text(game, code);
        look("challenge");
        game.tap("Down, Return");
        look("challenge-viewer");
        game.tap("Escape, Up, Return");
        top_out(game);
        look("challenge-results");
        game.tap("Escape");
        game.settle();
        look("challenge-answered");
    });
}

} // namespace ochimono::test
