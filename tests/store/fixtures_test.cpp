// Files as the releases wrote them. They are never changed, and every later version must open them so.
#include "ochimono/core/languages.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/store/player_files.hpp"
#include "ochimono/store/replay_file.hpp"
#include "ochimono/store/seat_secrets.hpp"
#include "ochimono/store/settings_file.hpp"
#include "store/data_folder.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace ochimono::test {
namespace {

using namespace store;

// Opening a data folder may bring it up to date, so the tests work on a copy.
struct Fixtures : ScratchFolder {
    explicit Fixtures(const std::string& name = "format-1") {
        std::filesystem::copy(source_path("tests/fixtures/" + name), path(),
                              std::filesystem::copy_options::recursive);
    }
};

struct OpenedFixtures {
    Fixtures folder;
    os::Executor executor{};
    PlayerFiles files{os::Folders::locate(folder.path()), executor, any_button};

    /// Where the one waiting game of that mode goes on from.
    game::Replay resumed(std::string_view mode) {
        const std::vector<LeftGame> waiting = unfinished(files.games());
        const auto found = std::ranges::find(waiting, &game::mode_named(mode), &LeftGame::mode);
        REQUIRE(found != waiting.end());
        return files.games().resume(found->name).wait()->replay;
    }
};

void fail_on(const Notice& notice) {
    FAIL(notice.detail);
}

} // namespace

TEST_CASE("every version of every mode's rules has a recorded game, and all of those still end as they did") {
    std::set<std::pair<std::string_view, int>> recorded;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_path("tests/fixtures"))) {
        const std::string path = file.path().string();
        if (path.ends_with(".json") && game::parse_json(content(path)).contains("result")) {
            INFO(path);
            const game::Replay replay = load_replay(path);
            CHECK(game::first_difference(replay.result, game::play_out(replay), game::UnknownKeys::differ)
                      .value_or("")
                      .empty());
            recorded.emplace(replay.mode->id, replay.rules);
        }
    }
    for (const auto modes : {game::modes(), game::imported_modes()}) {
        for (const game::Mode& mode : modes) {
            for (int rules = 1; rules <= mode.newest_rules(); ++rules) {
                CAPTURE(mode.id, rules);
                CHECK(recorded.contains({mode.id, rules}));
            }
        }
    }
}

TEST_CASE("every small file has a fixture") {
    const OpenedFixtures opened{Fixtures("release-3")};
    for (const AnyDocument* document : opened.files.documents().all) {
        CAPTURE(document->file().name);
        CHECK(os::exists(document->file().path));
    }
}

TEST_CASE("each release's records open, and agree with their replays") {
    const auto [release, games] =
        GENERATE(table<std::string, std::size_t>({{"format-1", 13}, {"release-2", 9}, {"release-3", 9}}));
    const Fixtures folder(release);
    Records records(folder.path(), fail_on);
    const auto stored = records.history(nullptr, 0, 99);
    CHECK(stored.size() == games);
    for (const Record& record : stored) {
        INFO(record.name);
        const game::Replay replay = load_replay(records.replay_path(record.name));
        Record fresh = record_of(record.name, replay, game::play_out(replay));
        // A mode may have gained figures since.
        std::erase_if(fresh.figures, [&](const Record::Figure& each) { return !record.value(each.figure); });
        CHECK_FALSE(record.figures.empty());
        CHECK(record.outcome.has_value() == (record.mode->seats > 1));
        CHECK(record == fresh);
    }
}

TEST_CASE("a format 1 record outlives its replay") {
    const Fixtures folder;
    std::filesystem::remove_all(folder / "replays");
    Records records(folder.path(), fail_on);
    CHECK(records.count(nullptr) == 13);
    CHECK(records.best(game::mode_named("classic"), R"({"level":5})").has_value());
}

TEST_CASE("a format 1 journal can be continued") {
    const Fixtures folder;
    os::Executor executor;
    Archive archive(folder.path(), executor);
    const auto waiting = archive.unfinished();
    REQUIRE(waiting.wait()->size() == 1);
    const game::Replay replay = archive.resume(waiting.get()->front().name).wait()->replay;
    const game::Match match = game::play_out(replay);
    CHECK(replay.assisted);
    CHECK(match.time() == 3364);
    CHECK(match.well()->pieces == 12);
    CHECK(match.well()->score == 898);
}

TEST_CASE("format 1 settings open") {
    const Fixtures folder;
    const auto [settings, complaints] = settings_format(any_button).load(folder.path() + "/settings.toml");
    CHECK(complaints.empty());
    CHECK(settings.handling == tetris::Handling{.das = 100, .arr = 0, .sdf = 0, .dcd = 17, .safe_lock = 100});
    CHECK(settings.music_volume == 30);
    CHECK(settings.renderer == Renderer::software);
    CHECK(languages.at(settings.language - 1).code == "ja");
    CHECK_FALSE(settings.ghost);
    CHECK(settings.buttons(Scheme::tetris, "hold") == Buttons{"V", "Pad LB"});
}

TEST_CASE("release 2's folder opens whole") {
    OpenedFixtures opened{Fixtures("release-2")};
    PlayerFiles& files = opened.files;
    const Settings& settings = files.settings();
    CHECK(settings.handling == tetris::Handling{.das = 140, .arr = 25, .safe_lock = 100, .drop_first = true});
    CHECK(settings.skin == Skin::own);
    CHECK(settings.buttons(Scheme::drops, "pop") == Buttons{"Space", "Pad A", "C"});
    CHECK(settings.buttons(Scheme::drops, "hold") == Buttons{"Left Shift", "Pad LB", "Pad RB"});
    CHECK(files.choices().text("tetris.mode") == "custom");
    CHECK(files.progress().puzzles.mark(1) == Mark::unaided);
    CHECK(files.learning().lessons.contains("move"));
    CHECK(files.custom_games() == CustomGames{{.name = "League 2", .previews = 4, .columns = 6}});

    const game::Replay arcade = opened.resumed("drops");
    CHECK(arcade.rules == 1);
    CHECK(arcade.end == 5145);
    CHECK(game::play_out(opened.resumed("dig")).well()->pieces == 3);
    CHECK(files.take_notices().empty());
}

TEST_CASE("release 3's small files open whole") {
    OpenedFixtures opened{Fixtures("release-3")};
    PlayerFiles& files = opened.files;
    const Settings& settings = files.settings();
    CHECK(settings.buttons(Scheme::drops, "hold") == Buttons{"V"});
    CHECK(settings.touch_scheme == TouchScheme::buttons);
    CHECK(settings.touch_sensitivity == 150);
    CHECK(settings.upright_buttons.back() == Point{10, -20});
    CHECK(settings.page == "https://example.org/ochimono/");
    CHECK(settings.trackers == std::vector<std::string>{"wss://example.org"});
    CHECK(files.choices().text("tetr.io.name") == "bob");
    CHECK(files.progress().swap_seen);
    CHECK(files.progress().chains.mark(1) == Mark::unaided);
    CHECK(files.accuracies() == Accuracies{{"20270102-182453-marathon-f5066d22", 521}});
    CHECK(files.learning().ratings.at("clean") == Learning::Rating{1, 660});
    CHECK(files.custom_games() == CustomGames{{.name = "My game 1",
                                               .previews = 4,
                                               .other_spins = tetris::OtherSpins::mini_plus,
                                               .attack = tetris::AttackTable::league,
                                               .surge = 4,
                                               .garbage_bonus = true,
                                               .perfect_rows = 5,
                                               .perfect_chains = true}});
    CHECK(files.journey().stars.at("mind-the-gap").all());
    REQUIRE(files.journey().unfinished.has_value());
    CHECK(files.journey().unfinished->stage == "mind-the-gap");
    CHECK(game::play_out(game::parse_replay(files.journey().unfinished->replay)).well()->lines == 1);
    CHECK(kept_seat_secret(files.games(), "http://127.0.0.1:43423/9hst3s4s3ys47nnx") ==
          "n6b0evc36r1jtrknr2kfbqva2gs5zq80");
    CHECK(files.take_notices().empty());
}

TEST_CASE("release 3's waiting game goes on, and its online match that was cut short becomes a record") {
    const Fixtures folder("release-3");
    Records records(folder.path(), fail_on);
    recover_finished(records, left_games(folder.path(), fail_on).finish());
    const game::Replay cut_short = load_replay(records.replay_path("online-versus-c37b71e7f029687a"));
    CHECK(cut_short.end == 6141);
    CHECK(cut_short.outcome == game::Outcome{.standings = {{"Mochi"}, {"Mei"}}, .own = 1, .decided = false});
    CHECK(load_replay(records.replay_path("online-versus-61d7fd924e06d8a1")).outcome ==
          game::Outcome{.standings = {{"Mochi", 1}, {"Mei", 2}}, .own = 1});
    CHECK(load_replay(records.replay_path("20270102-182455-marathon-5a3c19e0")).touch ==
          game::TouchPlay::gestures);

    OpenedFixtures opened{Fixtures("release-3")};
    CHECK(game::play_out(opened.resumed("marathon")).well()->score == 66);
}

} // namespace ochimono::test
