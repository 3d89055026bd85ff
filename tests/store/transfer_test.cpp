#include "../../src/store/zip_file.hpp"
#include "ochimono/store/transfer.hpp"
#include "store/data_folder.hpp"

namespace ochimono::test {
namespace {

/// A running game that zips are given to.
struct Importer {
    TransferReport take_bytes(const std::string& bytes) {
        os::write_file(root / "given.zip", bytes);
        TransferReport report = *import_data(files, root / "given.zip").wait();
        files.reload();
        return report;
    }

    TransferReport take(const std::vector<ZippedFile>& zipped) { return take_bytes(zip_of(zipped)); }

    ScratchFolder root;
    os::Executor executor;
    PlayerFiles files{os::Folders::locate(root / "data"), executor, any_button};
};

std::string sprint_text() {
    return content(source_path("tests/fixtures/format-1/replays/sprint.json"));
}

} // namespace

// This file is never changed: every later version must pass this as it is.
TEST_CASE("the first browser's export is imported whole") {
    Importer player;
    const TransferReport report =
        player.take_bytes(content(source_path("tests/fixtures/export/browser.zip")));
    CHECK(report.left_out.empty());
    CHECK(games_in(player.files.games()) == 1);
    CHECK(unfinished(player.files.games()).size() == 1);
    CHECK(player.files.settings().handling.das == 100);
    CHECK(player.files.custom_games().size() == 3);
    CHECK(player.files.learning().lessons.contains("hold"));
    CHECK(player.files.progress().puzzles.mark(1) == Mark::unaided);
}

TEST_CASE("release 3's export is imported whole") {
    Importer player;
    const TransferReport report =
        player.take_bytes(content(source_path("tests/fixtures/export/desktop.zip")));
    CHECK(report == TransferReport{.games = 10,
                                   .files = {"accuracy.json", "choices.json", "customs.json", "journey.json",
                                             "learning.json", "puzzles.json", "settings.toml"}});
    CHECK(games_in(player.files.games()) == 9);
    CHECK(unfinished(player.files.games()).size() == 1);
    CHECK(os::paths_in(player.root / "data/originals").size() == 4);
    CHECK(player.files.settings().seats[0].name == "Mei");
}

TEST_CASE("what need not travel is neither exported nor imported, and nothing is said of it") {
    const std::string name = GENERATE("raced.json", "seats/0123.txt", "desktop.ini", "replays/Thumbs.db");
    Importer player;
    CHECK(player.take({{"copy/" + name, "x"}, {"copy/replays/good.json", sprint_text()}}) ==
          TransferReport{.games = 1});
    const std::string path = player.root / ("data/" + name);
    CHECK_FALSE(os::exists(path));

    os::make_folder(os::folder_of(path));
    os::write_file(path, "x");
    const TransferReport exported = *export_data(player.files, player.root / "out.zip").wait();
    CHECK(exported == TransferReport{.games = 1});
}

TEST_CASE("a waiting game that was finished elsewhere is offered no more, unless it went on here too") {
    const bool goes_on_here = GENERATE(false, true);
    Importer player;
    Archive& games = player.files.games();
    Session session = new_game();
    play_at_random(session, 2000);
    Session elsewhere = session;
    play_at_random(elsewhere, 2000);
    game::Replay finished = elsewhere.recording();
    finished.date = "2026-01-01T00:00:00Z";
    if (goes_on_here) {
        play_at_random(session, 1000, 70);
    }
    GameSaver(games).leave(session);
    const std::string name = unfinished(games).at(0).name;

    const TransferReport report = player.take({{"replays/" + name + ".json", game::to_json(finished)}});
    CHECK(report == (goes_on_here ? TransferReport{.games = 1} : TransferReport{.games_played_further = 1}));
    CHECK(unfinished(games).size() == (goes_on_here ? 1U : 0U));
    CHECK(games_in(games) == 1);
    CHECK(os::exists(games.replay_path(name)) != goes_on_here); // So a second finish has its name free.
}

TEST_CASE("an online match that one side has only in part is one record after an import") {
    const std::string mode = GENERATE("versus", "sprint");
    const bool whole_is_here = GENERATE(false, true);
    Session session = new_game(mode);
    const auto recording = [&](bool decided) {
        play_at_random(session, 1000);
        game::Replay replay = session.recording();
        replay.date = "2026-01-01T00:00:00Z";
        replay.outcome = game::Outcome{.standings = {{"Mei", 1}, {"Aoi", 2, decided}}, .decided = decided};
        return replay;
    };
    const game::Replay part = recording(false);
    const game::Replay whole = recording(true);
    const auto zipped = [](const game::Replay& replay) {
        return std::vector<ZippedFile>{{"replays/online-1.json", game::to_json(replay)}};
    };
    Importer player;
    Archive& games = player.files.games();
    player.take(zipped(whole_is_here ? whole : part));
    REQUIRE(games_in(games) == 1);

    const auto other = zipped(whole_is_here ? part : whole);
    CHECK(player.take(other) == TransferReport{.games_played_further = whole_is_here ? 0 : 1});
    const auto listed = games.ask([](Records& records) { return records.history(nullptr, 0, 10); });
    REQUIRE(listed.wait()->size() == 1);
    CHECK(listed.get()->front().outcome == whole.outcome);
    CHECK(load_replay(games.replay_path("online-1")).inputs == whole.inputs);
    CHECK(player.take(other) == TransferReport{});
}

TEST_CASE("a file that cannot be used is left out alone, with its cause, and settings go on being saved") {
    const auto [name, text, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"settings.toml", "[sound", "line 1: "},
         {"puzzles.json", R"({"format": 9})", "is newer"},
         {"replays/torn.json", "{", ""},
         {"playing/torn.jsonl", "torn", "not a journal"},
         {"choices.json", std::string(2 << 20, ' '), "limit of 1 MiB"},
         {"replays/NUL.json", "{}", "cannot have a file of this name"},
         {"replays/a:b.json", "{}", "cannot have a file of this name"},
         {"notes.txt", "", "not one of ochimono's files"}}));
    Importer player;
    player.files.set_settings({.music_volume = 5});
    const TransferReport report = player.take({{name, text}, {"replays/good.json", sprint_text()}});
    CHECK(report.games == 1);
    CHECK(report.files.empty());
    REQUIRE(report.left_out.size() == 1);
    CHECK(report.left_out[0].starts_with(name + ": "));
    CHECK(report.left_out[0].find(cause) != std::string::npos);

    CHECK(player.files.settings().music_volume == 5);
    player.files.set_settings({.music_volume = 6});
    player.files.finish();
    CHECK(settings_format(any_button).load(player.root / "data/settings.toml").settings.music_volume == 6);
}

TEST_CASE("a zip that is made in parts has every file whole") {
    std::vector<std::string> contents;
    ZipWriter writer;
    for (int file = 0; file < 20; ++file) {
        contents.emplace_back(file * 1000, static_cast<char>('a' + file));
        writer.add({"記録" + std::to_string(file), contents.back()});
    }
    const ZipReader zip(writer.close().finish());
    REQUIRE(zip.entries().size() == contents.size());
    for (const ZipReader::Entry& entry : zip.entries()) {
        CHECK(entry.name == "記録" + std::to_string(entry.index));
        CHECK(zip.read(entry) == contents[entry.index]);
    }
}

TEST_CASE("whatever its path in the zip, a file stays in the data folder") {
    const std::string path = GENERATE("../../replays/a.json", "/replays/a.json", R"(..\x\Replays\a.JSON)");
    Importer player;
    CHECK(player.take({{path, sprint_text()}, {"__MACOSX/replays/._a.json", ""}}) ==
          TransferReport{.games = 1});
    CHECK(os::exists(player.root / "data/replays/a.json"));
}

TEST_CASE("what is no zip of a player's files is refused, and a damaged file in one is noticed") {
    Importer player;
    std::string whole = zip_of({{"replays/a.json", sprint_text()}});
    for (const std::string& bytes : {std::string(), std::string("text"), whole.substr(0, whole.size() / 2),
                                     zip_of({{"photo.png", "x"}})}) {
        CHECK_THROWS_AS(player.take_bytes(bytes), BadInput);
    }
    CHECK_FALSE(os::exists(player.root / "data"));
    whole[whole.size() / 2] ^= 1;
    CHECK(player.take_bytes(whole).left_out ==
          std::vector<std::string>{"replays/a.json: it is damaged in the zip"});
}

TEST_CASE("an import never writes over a file that cannot be read") {
    Importer player;
    os::make_folder(player.root / "data");
    os::write_file(player.root / "data/puzzles.json", "{");
    CHECK(player.take({{"puzzles.json", R"({"format": 1})"}}).left_out.size() == 1);
    CHECK(content(player.root / "data/puzzles.json") == "{");
}

} // namespace ochimono::test
