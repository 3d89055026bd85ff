#include "ochimono/os/files.hpp"
#include "ochimono/ui/settings/export_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

namespace ochimono::test {
namespace {

void drop_zip(Driver& game, const std::string& path) {
    game.send({.type = platform::DeviceEvent::Type::file_dropped, .name = path});
    game.settle();
}

} // namespace

TEST_CASE("an export that is dropped on another window is in use at once") {
    Driver first("sound.music = 5");
    os::write_file(first.folder() / "skin.png",
                   os::read_file(source_path("tests/fixtures/skin/skin.png"), 1 << 20));
    first.play("zen");
    first.tap("Space");
    first.relaunch();
    for (const char* label : {"Settings", "Files", "Export all data"}) {
        first.click(label);
    }
    first.settle();
    CHECK(first.shows("Exported"));
    const std::string zip =
        first.folder() / "exported/" + os::files_under(first.folder() / "exported").finish().at(0);

    Driver second;
    drop_zip(second, zip);
    CHECK(second.shows("Imported"));
    CHECK(second.shell().settings().music_volume == 5);
    second.tap("Escape");
    second.settle();
    CHECK(second.shows("Continue"));
    drop_zip(second, zip);
    CHECK(second.shows("Nothing new"));
}

TEST_CASE("an export that is stopped at the last moment leaves no zip, and spares the one before it") {
    Driver game("sound.music = 5");
    game.shell().screens().open(ui::export_screen(game.shell()));
    game.await("Exported");
    game.shell().screens().open(ui::export_screen(game.shell()));
    game.shell().executor().finish_all();
    REQUIRE(os::names_in(game.folder() / "exported", ".zip").size() == 2);
    game.shell().screens().top().handle({{}, ui::Nav::back});
    game.settle();
    CHECK(game.shows("Nothing was exported"));
    CHECK(os::names_in(game.folder() / "exported", ".zip").size() == 1);
}

TEST_CASE("the screens of export and import fit") {
    in_every_form([](Driver& game, const Look& look) {
        game.click("Settings");
        game.click("Files");
        look("files");
        game.shell().files().choices().set("import.folder", game.folder().path());
        game.click("Import data");
        game.settle();
        game.click("Type a path");
        look("files-path");
        drop_zip(game, game.folder() / "missing.zip");
        look("files-not-imported");
        game.tap("Escape, Escape, Escape");
        game.click("Export all data");
        game.settle();
        look("files-exported");
    });
}

} // namespace ochimono::test
