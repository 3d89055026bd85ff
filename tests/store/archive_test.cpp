#include "store/data_folder.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>
#include <thread>

namespace ochimono::test {

#ifndef _WIN32
namespace {

// While this lives, no file of the process can grow past a size.
class FullDisk {
  public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

  private:
    void (*handler_)(int);
    rlimit before_{};
};

} // namespace
#endif

TEST_CASE("the first launch shows no warning and writes nothing") {
    const ScratchFolder folder;
    {
        os::Executor executor;
        Archive archive(folder / "new", executor);
        CHECK(unfinished(archive).empty());
        CHECK(games_in(archive) == 0);
        CHECK(archive.take_notices().empty());
    }
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("records from a newer version are untouched, and games played meanwhile wait for them") {
    DataFolder data;
    data.save(finished_game("marathon", 1));
    const std::string ours = content(data.database);
    std::string newer = ours;
    newer[63] = 99; // the last byte of SQLite's user_version
    os::write_file(data.database, newer);
    {
        Archive archive(data.folder.path(), data.executor);
        CHECK(GameSaver(archive).finish(finished_game("marathon", 2)).wait() == nullptr);
        CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::newer});
    }
    CHECK(content(data.database) == newer);

    os::write_file(data.database, ours);
    Archive archive(data.folder.path(), data.executor);
    CHECK(games_in(archive) == 2);
    CHECK(data.journals().empty());
}

TEST_CASE("a finished game is recorded exactly once, wherever the saving stopped") {
    const int steps_done = GENERATE(0, 1, 2);
    DataFolder data;
    data.save(finished_game("marathon", 1));
    const Session session = finished_game("marathon", 2);
    game::Replay replay = session.recording();
    replay.date = "2026-05-06T07:08:09Z";
    Journal journal(journal_path(data.folder.path(), "cut"), replay);
    journal.add({.inputs = replay.inputs, .end = replay.end, .finished = replay.date});
    journal.write();
    journal.close();
    if (steps_done == 1) {
        os::write_file(data.records.replay_path("cut"), game::to_json(replay));
    } else if (steps_done == 2) {
        data.records.save("cut", replay, session.match());
    }
    {
        Archive one(data.folder.path(), data.executor);
        const Archive other(data.folder.path(), data.executor);
        CHECK(unfinished(one).empty());
    }
    CHECK(data.all().size() == 2);
    CHECK(data.all().at(0) == record_of("cut", replay, session.match()));
    CHECK(load_replay(data.records.replay_path("cut")) == replay);
    CHECK(data.journals().empty());
}

TEST_CASE("a best is on disk by the time it is called one") {
    DataFolder data;
    Archive archive(data.folder.path(), data.executor);
    const Saved saved = *GameSaver(archive).finish(marathon_with_lines(1)).wait();
    CHECK(saved.is_best);
    CHECK(data.records.best(*saved.record.mode, "{}") == saved.record);
}

TEST_CASE("two copies of the game at once lose nothing") {
    DataFolder data;
    os::write_file(data.database, "damaged, so that both try to mend it");
    const auto run_copy = [&] {
        os::Executor executor;
        Archive archive(data.folder.path(), executor);
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            GameSaver(archive).finish(finished_game("marathon", seed));
        }
        Session session = new_game();
        GameSaver saver(archive);
        play_saved(session, saver, 500);
    };
    std::thread other(run_copy);
    run_copy();
    other.join();
    CHECK(data.records.count(nullptr) == 10);

    Archive one(data.folder.path(), data.executor);
    Archive two(data.folder.path(), data.executor);
    const auto left = unfinished(one);
    REQUIRE(left.size() == 2);
    const auto taken = one.resume(left[0].name);
    CHECK(taken.wait() != nullptr);
    CHECK(two.resume(left[0].name).wait() == nullptr);
    CHECK(unfinished(two) == std::vector{left[1]});
}

#ifndef _WIN32
TEST_CASE("a full disk gives a notice, and the game is saved once there is room") {
    DataFolder data;
    data.save(finished_game("marathon", 1));
    const auto room = GENERATE(rlim_t{0}, rlim_t{300}, rlim_t{8000});
    {
        Archive archive(data.folder.path(), data.executor);
        Session session = new_game();
        GameSaver playing(archive);
        bool saved = false;
        {
            const FullDisk full(room);
            saved = GameSaver(archive).finish(finished_game("marathon", 2)).wait() != nullptr;
            play_saved(session, playing, 2000);
            unfinished(archive);
        }
        CHECK_FALSE(saved);
        CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::not_saved});
        playing.leave(session);
        CHECK(archive.resume(unfinished(archive).at(0).name).wait()->replay.inputs ==
              session.replay().inputs);
    }
    CHECK(data.records.count(nullptr) == 2);
    CHECK(data.notices.empty());
}
#endif

TEST_CASE("a folder that cannot be written gives a notice and play goes on") {
    const ScratchFolder folder;
    os::write_file(folder / "file", "");
    os::Executor executor;
    Archive archive(folder / "file/data", executor);
    Session session = new_game();
    GameSaver saver(archive);
    play_saved(session, saver, 2000);
    CHECK(saver.finish(session).wait() == nullptr);
    CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::not_saved});
    CHECK(games_in(archive) == 0);
}

TEST_CASE("a finished game's replay is loaded by name, and each failure to load is a notice") {
    DataFolder data;
    const std::string name = data.save(finished_game("marathon", 7)).record.name;
    Archive archive(data.folder.path(), data.executor);
    CHECK(archive.load(name).wait()->seed == 7);
    for (int attempt = 0; attempt < 2; ++attempt) {
        CHECK(archive.load("missing").wait() == nullptr);
        CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::plain});
    }
}

TEST_CASE("a recording is written in the background, or else reported") {
    DataFolder data;
    const game::Replay replay = finished_game("marathon", 1).recording();
    Archive archive(data.folder.path(), data.executor);
    archive.write_recording(data.folder / "game.json", replay);
    archive.write_recording(data.folder / "missing/game.json", replay);
    archive.finish();
    CHECK(load_replay(data.folder / "game.json") == replay);
    CHECK(archive.take_notices() ==
          std::vector<Notice>{
              {Notice::Kind::not_recorded,
               data.folder / "missing/game.json: cannot be written: No such file or directory"}});
}

} // namespace ochimono::test
