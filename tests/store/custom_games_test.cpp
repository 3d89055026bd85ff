#include "ochimono/core/text.hpp"
#include "ochimono/game/options.hpp"
#include "ochimono/store/player_files.hpp"
#include "store/data_folder.hpp"
#include "support/watch.hpp"

namespace ochimono::test {
namespace {

using tetris::Variation;

PlayerFiles files_in(DataFolder& data) {
    return {os::Folders::locate(data.folder.path()), data.executor, any_button};
}

} // namespace

TEST_CASE("custom games are added, renamed in place and removed, by two copies at once") {
    DataFolder data;
    PlayerFiles first = files_in(data);
    PlayerFiles second = files_in(data);
    first.change_custom_games({.after = Variation{.name = "Heavy", .gravity = 20}});
    first.change_custom_games({.after = Variation{.name = "Gone"}});
    first.finish();
    second.change_custom_games({.after = Variation{.name = "目隠し", .previews = 0}});
    second.finish();
    first.change_custom_games(
        {Variation{.name = "Heavy", .gravity = 20}, Variation{.name = "20G", .gravity = 20}});
    first.change_custom_games({.before = Variation{.name = "Gone"}});
    first.finish();
    CHECK(files_in(data).custom_games() ==
          CustomGames{{.name = "20G", .gravity = 20}, {.name = "目隠し", .previews = 0}});
}

TEST_CASE("a custom game never replaces another of its name") {
    DataFolder data;
    const Variation theirs{.name = "My game 1", .gravity = 20};
    const Variation ours{.name = "My game 1", .hold = false};
    const bool has_typo = GENERATE(false, true);
    if (has_typo) {
        os::write_file(data.folder / "customs.json", "{");
    }
    PlayerFiles files = files_in(data);
    if (has_typo) {
        files.change_custom_games({.after = ours});
        files.finish();
    }
    os::write_file(data.folder / "customs.json", custom_games_format().write({theirs}, ""));
    if (!has_typo) {
        files.change_custom_games({.after = ours});
    }
    files.change_custom_games({ours, Variation{.name = "My game 1", .previews = 1, .hold = false}});
    files.finish();
    CHECK(files_in(data).custom_games() ==
          CustomGames{theirs, {.name = "My game 2", .previews = 1, .hold = false}});
}

TEST_CASE("a merge numbers a namesake within the longest name, and knows it when it comes back") {
    CustomGames ours{{.name = "あいうえおかきくけこさし", .gravity = 1}};
    CustomGames theirs{{.name = "あいうえおかきくけこさし", .gravity = 2}};
    custom_games_format().merge(ours, theirs);
    CHECK(ours.at(1) == Variation{.name = "あいうえおかきくけこ 2", .gravity = 2});
    custom_games_format().merge(theirs, ours);
    CHECK(theirs.size() == 2);
}

TEST_CASE("a menu's choice follows a custom game to its new name") {
    DataFolder data;
    PlayerFiles files = files_in(data);
    files.change_custom_games({.after = Variation{.name = "Ann"}});
    files.choices().set("zen.custom", "Ann");
    files.choices().set("online.name", "Ann");
    files.change_custom_games({Variation{.name = "Ann"}, Variation{.name = "Slow"}});
    CHECK(files.choices().text("zen.custom") == "Slow");
    CHECK(files.choices().text("online.name") == "Ann");
}

TEST_CASE("a game that was named before a preset took its name is kept, with a number") {
    DataFolder data;
    os::write_file(data.folder / "customs.json",
                   R"({"format": 1, "games": [{"name": "league", "hold": false}, {"name": "League 2"}]})");
    CHECK(files_in(data).custom_games() ==
          CustomGames{{.name = "league 3", .hold = false}, {.name = "League 2"}});
}

TEST_CASE("a bad file of custom games is reported and left alone") {
    DataFolder data;
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{R"({"format": 2, "games": []})", "format: version 2 is newer"},
         {R"({"format": 1, "games": [{"hold": false}]})", R"(games[0]: needs a "name")"},
         {R"({"format": 1, "games": [{"name": "A"}, {"name": "a"}]})", R"(games[1]: the name "a" is taken)"},
         {R"({"format": 1, "games": [{"name": "A", "columns": 3}]})", "games[0].columns: must be"}}));
    os::write_file(data.folder / "customs.json", text);
    PlayerFiles files = files_in(data);
    const std::vector<Notice> notices = files.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].detail.find("customs.json: ") != std::string::npos);
    CHECK(notices[0].detail.find(cause) != std::string::npos);

    files.change_custom_games({.after = Variation{.name = "New"}});
    files.finish();
    CHECK(kinds_of(files.take_notices()) == Kinds{Notice::Kind::not_saved});
    CHECK(content(data.folder / "customs.json") == text);
}

TEST_CASE("each length and each custom game has its own best, and the usual length is the earlier one") {
    const auto options = [](const tetris::Setup& setup) {
        return game::options_of(game::new_replay(game::mode_named("sprint"), 1, {.tetris = setup}));
    };
    CHECK(options({}) == "{}");
    CHECK(options({.lines = 40}) == "{}");
    CHECK(options({.lines = 100}) == R"({"lines":100})");
    CHECK(options({.custom = Variation{.name = "A", .hold = false}}) ==
          R"({"custom":{"hold":false,"name":"A"}})");
}

TEST_CASE("a best stays a best when its mode's rules are raised") {
    DataFolder data;
    const Session newest = marathon_with_lines(1);
    game::Replay replay = newest.recording();
    replay.rules = 1;
    Session first(replay);
    first.seek(replay.end);
    const Saved old = data.save(first);
    const Saved later = data.save(newest);
    CHECK(later.best_before == old.record);
    CHECK_FALSE(later.is_best);
}

// These files are never changed: every later version must pass this as it is.
TEST_CASE("the first file of custom games opens") {
    using namespace tetris;
    CHECK(custom_games_format().load(source_path("tests/fixtures/custom-games/data/customs.json")) ==
          CustomGames{{.name = "Every rule",
                       .gravity = 5,
                       .lock_delay = 750,
                       .previews = 3,
                       .hold = false,
                       .dealing = Dealing::history,
                       .kicks = Kicks::srs,
                       .other_spins = OtherSpins::mini,
                       .attack = AttackTable::multiplier,
                       .columns = 8,
                       .rise_every = 10'000,
                       .rise_quickens = true,
                       .backfire = 50,
                       .messy = true,
                       .goal = {.time = one_minute, .levels = Goal::Levels::by_lines}},
                      {.name = "百ライン", .goal = {.lines = 100}},
                      {.name = "Cheese", .goal = {.garbage_rows = 18}}});
}

} // namespace ochimono::test
