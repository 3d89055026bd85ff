#include "imports/made_up.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

namespace ochimono::test {
namespace {

std::string download(Driver& game, const std::string& name, const std::string& text) {
    os::make_folder(game.folder() / "downloads");
    os::write_file(game.folder() / ("downloads/" + name), text);
    return game.folder() / ("downloads/" + name);
}

void let_import_end(Driver& game) {
    for (int round = 0; round < 3; ++round) {
        game.settle();
    }
}

void drop_for_import(Driver& game, const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        game.frontend().handle({.type = platform::DeviceEvent::Type::file_dropped, .name = path});
    }
    let_import_end(game);
}

std::size_t stored_games(Driver& game) {
    return os::names_in(game.folder() / "replays", ".json").size();
}

} // namespace

TEST_CASE("import: the name is asked once, and a single game leads to the viewer") {
    Driver game;
    drop_for_import(game, {download(game, "one.ttrm", tetrio_match("aba", 3).dump())});
    CHECK(game.shows("Which name is yours?"));
    game.tap("Down, Return");
    game.settle();
    CHECK(game.shows("Imported"));
    CHECK(game.shows("bob"));
    game.relaunch();
    drop_for_import(game, {download(game, "two.json", tetrio_match("bb", 7).dump())});
    game.click("Watch replay");
    game.settle();
    CHECK(game.frontend().in_play());
    CHECK(stored_games(game) == 2);
}

TEST_CASE("import: someone who has no name yet is asked when they bring their folder") {
    Driver game;
    game.shell().files().choices().set("import.folder", game.folder() / "downloads");
    const std::string strangers = download(game, "theirs.ttr", tetrio_solo(tetrio_stream(5), "cat").dump());
    game.shell().screens().open(ui::import_picker(game.shell()));
    game.settle();
    game.click("Your TETR.IO name");
    game.settle();
    CHECK_FALSE(game.shows("None of these"));
    game.tap("Return");
    drop_for_import(game, {strangers});
    game.click("None of these");
    game.settle();
    game.tap("Escape");

    os::make_folder(game.folder() / "downloads/mine");
    download(game, "mine/one.ttrm", tetrio_match("aba", 3).dump());
    download(game, "mine/two.ttrm", tetrio_match("bb", 7).dump());
    game.shell().screens().open(ui::import_picker(game.shell()));
    game.settle();
    game.tap("Down, Return");
    game.settle();
    game.tap("Return");
    let_import_end(game);
    CHECK(stored_games(game) == 3);
    CHECK(game.shows("Which name is yours?"));
}

TEST_CASE("import: a drop in mid-game waits for a pause") {
    Driver game;
    game.play("marathon");
    drop_for_import(game, {download(game, "one.ttrm", tetrio_match("aba", 3).dump())});
    CHECK(game.frontend().in_play());
    CHECK(stored_games(game) == 0);
    game.tap("Escape");
    let_import_end(game);
    CHECK(stored_games(game) == 1);
    game.tap("Escape, Escape");
    CHECK(game.shows("Paused"));
}

TEST_CASE("import: a paste that is no code says what to copy") {
    Driver game;
    platform::set_clipboard_text("https://example.org/replay/1");
    game.send({.type = platform::DeviceEvent::Type::press, .name = "V", .ctrl = true});
    CHECK(game.shows("That could not be opened"));
    game.tap("Escape");
    platform::set_clipboard_text("N4IgAAAA");
    game.send({.type = platform::DeviceEvent::Type::press, .name = "V", .ctrl = true});
    let_import_end(game);
    CHECK(game.shows("Nothing was imported"));
}

TEST_CASE("import: a folder is picked from Records, and every screen on the way fits") {
    in_every_form([](Driver& game, const Look& look) {
        download(game, "one.ttrm", tetrio_match("aba", 3).dump());
        download(game, "two.ttr", tetrio_solo(tetrio_stream(5)).dump());
        download(game, "cut.ttr", "{");
        game.shell().files().choices().set("import.folder", game.folder() / "downloads");
        game.click("Records");
        game.settle();
        game.tap("Pad Y");
        game.settle();
        look("import-picker");
        game.tap("Up, Return");
        let_import_end(game);
        look("import-name");
        game.tap("Return");
        game.settle();
        CHECK(game.shows("Imported in part"));
        look("import-report");
        game.tap("Return");
        game.settle();
        CHECK(game.shell().screens().size() == 2);
        CHECK(stored_games(game) == 2);
        look("import-records");
    });
}

} // namespace ochimono::test
