#include "imports/made_up.hpp"
#include "ochimono/store/importer.hpp"
#include "store/data_folder.hpp"

namespace ochimono::test {
namespace {

struct Importing : DataFolder {
    ImportedGame add(const std::string& text, const OwnNames& names = {}) {
        return import_game(&records, text, names).finish();
    }
    game::Setup setup_of(const ImportedGame& imported) {
        return load_replay(records.replay_path(imported.name)).setup;
    }
};

} // namespace

TEST_CASE("imported games: a file is added once, whatever its layout, and its original is kept") {
    Importing data;
    const std::string text = tetrio_match("aba", 3).dump();
    const ImportedGame first = data.add(text);
    CHECK(first.is_new);
    CHECK(first.rounds.size() == 6);
    const ImportedGame again = data.add("\xEF\xBB\xBF" + tetrio_match("aba", 3).dump(2) + "\r\n");
    CHECK_FALSE(again.is_new);
    CHECK(again.name == first.name);
    CHECK(content(data.folder / ("originals/" + first.name + ".ttrm")) == text);
    CHECK(data.add(tetrio_match("a", 4).dump()).is_new);

    const auto listed = data.all();
    CHECK(listed.size() == 2);
    fs::remove(data.database);
    CHECK(std::ranges::is_permutation(data.all(), listed));
    CHECK_THROWS_AS(data.add(content(data.records.replay_path(first.name))), BadInput);
}

TEST_CASE("imported games: a damaged copy is set aside and made again") {
    Importing data;
    const std::string path = data.records.replay_path(data.add(tetrio_match("aba", 3).dump()).name);
    const std::string whole = content(path);
    os::write_file(path, whole.substr(0, 100));
    CHECK(data.add(tetrio_match("aba", 3).dump()).is_new);
    CHECK(content(path) == whole);
    CHECK(os::files_under(data.folder / "replays").finish().size() == 2);
}

TEST_CASE("imported games: the player's name gives earlier games their owner, and can be changed") {
    Importing data;
    const ImportedGame match = data.add(tetrio_match("aba", 1, {"ann", "bob"}).dump());
    const ImportedGame solo = data.add(tetrio_solo(tetrio_stream(3), "bob").dump());
    CHECK(data.setup_of(data.add(tetrio_solo(tetrio_stream(4), "").dump())).seats[0].player.is_person());
    CHECK(data.setup_of(solo).seats[0].player.is_remote());
    const auto names = imported_names(&data.records, "TETR.IO").finish();
    REQUIRE(names.size() == 2);
    CHECK(names[0].name == "bob");
    CHECK(names[0].games == 2);

    CHECK(reseat_games(&data.records, {{"TETR.IO", "BOB"}}).finish().empty());
    CHECK(data.setup_of(match).own_seat == 1);
    CHECK(data.setup_of(solo).seats[0].player.is_person());
    CHECK(data.records.history(match.mode, 0, 9).at(0).status == Status::over);

    CHECK(reseat_games(&data.records, {{"TETR.IO", "ann"}}).finish().empty());
    CHECK(data.setup_of(match).seats[1].player.is_remote());
    CHECK(data.records.history(match.mode, 0, 9).at(0).status == Status::won);
    CHECK(data.all().size() == 3);
}

TEST_CASE("imported games: an import dropped after any slice is completed by the next") {
    const int slices = GENERATE(range(1, 30, 2));
    Importing data;
    const std::string text = tetrio_match("a").dump();
    {
        auto job = import_game(&data.records, text, {});
        for (int slice = 0; slice < slices && !job.run_slice(); ++slice) {
        }
    }
    data.add(text);
    CHECK(data.all().size() == 1);
    CHECK(os::files_under(data.folder / "originals").finish().size() == 1);
}

TEST_CASE("imported games: a zip carries the original, and one game stays one under two owners") {
    Importing here;
    Importing there;
    here.add(tetrio_match("aba", 3).dump());
    there.add(tetrio_match("aba", 3).dump(), {{"TETR.IO", "bob"}});
    const ImportedGame other = there.add(tetrio_match("bb", 5).dump());
    PlayerFiles from(os::Folders::locate(there.folder.path()), there.executor, any_button);
    CHECK(export_data(from, there.folder / "all.zip").wait()->left_out.empty());

    PlayerFiles to(os::Folders::locate(here.folder.path()), here.executor, any_button);
    remember_own_names(to.choices(), {{"TETR.IO", "bob"}});
    Importer importer(to, {{there.folder / "all.zip"}}, any_button);
    importer.finish();
    CHECK(importer.report().zips == TransferReport{.games = 1});
    CHECK(os::files_under(here.folder / "originals").finish().size() == 2);
    CHECK(here.setup_of(other).own_seat == 1);
}

} // namespace ochimono::test
