#include "../../src/store/zip_file.hpp"
#include "ochimono/store/transfer.hpp"
#include "store/data_folder.hpp"

namespace ochimono::test {
namespace {

/// A running game that zips are given to.
struct Importer {
    TransferReport take_bytes(const std::string& bytes) {
        os::write_file(root / "given.zip", bytes);
        TransferReport report = *import_data(files, root / "given.zip", namer).wait();
        files.reload();
        return report;
    }

    TransferReport take(const std::vector<ZippedFile>& zipped) { return take_bytes(zip_of(zipped)); }

    ScratchFolder root;
    os::Executor executor;
    ButtonNamer namer = [](std::string_view name) {
        return name == "Nope" ? std::nullopt : any_button(name);
    };
    PlayerFiles files{os::Folders::locate(root / "data"), executor, namer};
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

TEST_CASE("an online match that was cut short counts once, however many files it has") {
    game::Replay replay = game::new_replay(game::mode_named("sprint"), 1);
    replay.date = "2026-01-01T00:00:00Z";
    replay.outcome = game::Outcome{.standings = {{"Mei", 1}, {"Aoi", 2}}, .decided = false};
    Importer there;
    there.take({{"replays/online-1.json", game::to_json(replay)}});
    Journal stay(journal_path(there.root / "data", "online-1-stay-00000001"), replay);
    stay.add({.end = 100});
    stay.write();
    CHECK(export_data(there.files, there.root / "out.zip").wait()->games == 1);

    Importer here;
    const std::string bytes = content(there.root / "out.zip");
    CHECK(ZipReader(bytes).entries().size() == 2);
    CHECK(here.take_bytes(bytes) == TransferReport{.games = 1});
    CHECK(games_in(here.files.games()) == 1);
}

TEST_CASE("an import names the bad settings that it leaves out, and takes the rest") {
    Importer player;
    player.files.set_settings({.music_volume = 5});
    const TransferReport report = player.take(
        {{"settings.toml", "[sound]\nmusic = 500\neffects = 7\n[keys.tetris]\nhold = ['Nope']\n"}});
    REQUIRE(report.left_out.size() == 2);
    CHECK(report.left_out[0] == "settings.toml: line 2: music: must be a whole number from 0 to 100");
    CHECK(report.left_out[1].starts_with("settings.toml: line 5: hold: has an unknown key"));
    CHECK(player.files.settings().music_volume == 5);
    CHECK(player.files.settings().effects_volume == 7);
}

TEST_CASE("an import names the unfinished stage that it has no room for") {
    const auto waiting_at = [](const std::string& stage) {
        const std::string text = journey_format().write({.unfinished = Journey::Unfinished{stage, "{}"}}, "");
        return std::vector<ZippedFile>{{"journey.json", text}};
    };
    Importer player;
    CHECK(player.take(waiting_at("one")).left_out.empty());
    CHECK(player.take(waiting_at("one")).left_out.empty());
    CHECK(player.take(waiting_at("two")).left_out ==
          std::vector<std::string>{
              "journey.json: its unfinished stage stays in the zip, since another is waiting here"});
    CHECK(player.files.journey().unfinished == Journey::Unfinished{"one", "{}"});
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
