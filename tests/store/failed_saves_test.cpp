#include "ochimono/store/player_files.hpp"
#include "store/data_folder.hpp"
#include "store/test_disk.hpp"

#include <atomic>
#include <system_error>

namespace ochimono::test {
namespace {

struct FillingDisk final : TestDisk {
    std::atomic<bool> full = false;

    void write(Handle file, std::string_view bytes) override {
        if (full) {
            TestDisk::write(file, bytes.substr(0, bytes.size() / 2));
            throw std::system_error(std::make_error_code(std::errc::no_space_on_device));
        }
        TestDisk::write(file, bytes);
    }
};

struct RunningGame {
    FillingDisk disk;
    DataFolder data;
    PlayerFiles files{os::Folders::locate(data.folder.path()), data.executor, any_button};
    Archive& games = files.games();
    Tick now = 0;

    std::size_t notices() {
        data.executor.finish_all();
        return files.take_notices().size();
    }

    void wait_for_retry() {
        data.executor.finish_all();
        files.retry_failed_saves(now);
        now += PlayerFiles::retry_interval;
        files.retry_failed_saves(now);
        data.executor.finish_all();
    }

    Session leave_a_game(std::uint32_t seed = 1) {
        Session session = new_game("zen", seed);
        GameSaver saver(games);
        data.executor.finish_all();
        play_saved(session, saver, 1000);
        saver.leave(session);
        data.executor.finish_all();
        return session;
    }

    [[nodiscard]] game::Replay only_journal() const {
        REQUIRE(data.journals().size() == 1);
        return parse_journal(content(journal_path(data.folder.path(), data.journals()[0])))
            .finish()
            .value()
            .replay;
    }
};

struct KindOfSave {
    std::function<void(RunningGame&, int value)> save;
    std::function<bool(RunningGame&, int value)> is_on_disk;
};

const std::map<std::string, KindOfSave> kinds_of_save{
    {"settings",
     {[](RunningGame& game, int value) {
          game.files.set_settings({.handling = {.das = value}});
          game.files.save();
      },
      [](RunningGame& game, int value) {
          return settings_format(any_button).load(game.data.folder / "settings.toml").settings.handling.das ==
                 value;
      }}},
    {"choices",
     {[](RunningGame& game, int value) {
          game.files.choices().set("level", value);
          game.files.save();
      },
      [](RunningGame& game, int value) {
          return Choices(choices_format().load(game.data.folder / "choices.json")).number("level", 0) ==
                 value;
      }}},
    {"progress",
     {[](RunningGame& game, int value) {
          game.files.change_progress([=](PuzzleProgress& all) { all.note_daily_try(value, false, true); });
      },
      [](RunningGame& game, int value) {
          return progress_format().load(game.data.folder / "puzzles.json").dailies_solved() == value;
      }}},
    {"recording",
     {[](RunningGame& game, int value) {
          game.games.write_recording(game.data.folder / "game.json", new_game("zen", value).recording());
      },
      [](RunningGame& game, int value) {
          const std::string path = game.data.folder / "game.json";
          return os::exists(path) && static_cast<int>(load_replay(path).seed) == value;
      }}},
    {"left game",
     {[](RunningGame& game, int value) { game.leave_a_game(value); },
      [](RunningGame& game, int value) {
          return !game.data.journals().empty() && static_cast<int>(game.only_journal().seed) == value &&
                 std::ssize(os::names_in(game.data.folder / "unfinished", ".json")) == value - 1;
      }}},
    {"finished game",
     {[](RunningGame& game, int value) { GameSaver(game.games).finish(finished_game("marathon", value)); },
      [](RunningGame& game, int value) {
          return game.data.records.count(nullptr) == value && game.data.journals().empty();
      }}}};

} // namespace

TEST_CASE("failed saves: each kind is reported once, retried while running and on quitting") {
    const std::string name =
        GENERATE("settings", "choices", "progress", "recording", "left game", "finished game");
    CAPTURE(name);
    const KindOfSave& kind = kinds_of_save.at(name);
    RunningGame game;
    for (const int value : {1, 2}) {
        game.disk.full = true;
        kind.save(game, value);
        CHECK(game.notices() > 0);
        game.wait_for_retry();
        CHECK(game.notices() == 0);
        CHECK_FALSE(kind.is_on_disk(game, value));
        CHECK(game.files.next_retry() == game.now + PlayerFiles::retry_interval);

        game.disk.full = false;
        if (value == 1) {
            game.wait_for_retry();
        } else {
            game.files.finish();
        }
        CHECK(kind.is_on_disk(game, value));
        CHECK(game.notices() == 0);
        game.wait_for_retry();
        CHECK_FALSE(game.files.next_retry().has_value());
    }
}

TEST_CASE("failed saves: unsaved progress outlasts a reload, and is counted once") {
    RunningGame game;
    game.disk.full = true;
    for (const bool solved : {false, true}) {
        game.files.change_progress([=](PuzzleProgress& all) { all.note_daily_try(9, false, solved); });
    }
    game.files.reload_progress();
    CHECK(game.notices() == 1);
    CHECK(game.files.progress().daily(9) == PuzzleProgress::Daily{2, false, true});
    game.disk.full = false;
    game.files.finish();
    CHECK(progress_format().load(game.data.folder / "puzzles.json") == game.files.progress());
}

TEST_CASE("failed saves: a game left on a full disk leaves no empty journal, and can be continued") {
    RunningGame game;
    game.disk.full = true;
    Session session = game.leave_a_game();
    CHECK(fs::is_empty(game.data.folder / "playing"));
    const Resumed resumed = *game.games.resume(unfinished(game.games).at(0).name).wait();
    CHECK(resumed.replay.inputs == session.replay().inputs);

    game.disk.full = false;
    GameSaver saver(game.games, resumed);
    play_saved(session, saver, 400);
    game.wait_for_retry();
    CHECK(unfinished(game.games).empty());
    CHECK(game.only_journal().inputs == session.replay().inputs);
}

TEST_CASE("failed saves: a journal is written whole again when its file is swapped or deleted", "[posix]") {
    const std::string fate = GENERATE("swapped", "deleted", "overwritten");
    CAPTURE(fate);
    RunningGame game;
    const ScratchFolder copy;
    const std::string folder = game.data.folder.path();
    Session session = new_game();
    GameSaver saver(game.games);
    play_saved(session, saver, 800);
    game.data.executor.finish_all();
    fs::copy(folder, copy.path(), fs::copy_options::recursive);
    play_saved(session, saver, 800);
    game.data.executor.finish_all();

    if (fate != "overwritten") {
        fs::remove_all(folder);
    }
    if (fate != "deleted") {
        fs::copy(copy.path(), folder, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }
    play_saved(session, saver, 400);
    CHECK(game.notices() == 0);
    CHECK(game.only_journal().inputs == session.replay().inputs);
    CHECK(unfinished(game.games).empty()); // The new file is locked.
}

} // namespace ochimono::test
