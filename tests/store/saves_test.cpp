#include "ochimono/core/text.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/store/files.hpp"
#include "ochimono/store/keeper.hpp"
#include "ochimono/store/settings_file.hpp"
#include "support/folders.hpp"
#include "support/games.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <thread>

namespace ochimono::test {
namespace {

namespace fs = std::filesystem;
using namespace store;
using game::Session;
using Kinds = std::vector<Notice::Kind>;

Kinds kinds_of(const std::vector<Notice>& notices) {
    Kinds kinds;
    for (const Notice& notice : notices) {
        if (kinds.empty() || kinds.back() != notice.kind) {
            kinds.push_back(notice.kind);
        }
    }
    return kinds;
}

std::string content(const std::string& path) {
    return read_file(path, largest_journal);
}

struct Shelf {
    ScratchFolder folder;
    std::vector<Notice> notices;
    Records records{folder.path(), [this](const Notice& notice) { notices.push_back(notice); }};
    std::string database = folder / "records.db";
    int games = 0;

    Saved save(const Session& session) {
        game::Replay replay = session.recording();
        replay.date = "2026-01-01T00:00:" + std::to_string(10 + games) + "Z";
        return records.save("game-" + std::to_string(10 + games++), replay, session.match());
    }

    std::vector<Record> all() { return records.history(nullptr, 0, 1000); }

    [[nodiscard]] std::vector<std::string> journals() const { return names_in(folder / "playing", ".jsonl"); }
};

Session new_game(std::string_view mode = "zen", std::uint32_t seed = 1) {
    return Session({.mode = &game::mode_named(mode), .seed = seed});
}

void play_kept(Session& session, Keeper& keeper, Tick span) {
    for (Tick played = 0; played < span; played += 100) {
        play_at_random(session, 100);
        keeper.follow(session);
    }
}

std::vector<LeftGame> unfinished(Archive& archive) {
    return *archive.unfinished().wait();
}

std::int64_t games_in(Archive& archive) {
    const auto answer = archive.ask([](Records& records) { return records.count(nullptr); });
    return answer.wait() != nullptr ? *answer.get() : -1;
}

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

TEST_CASE("a game of every mode is kept with its figures and a replay that verifies") {
    Shelf shelf;
    for (const game::Mode& mode : game::modes()) {
        INFO(mode.id);
        const Session session = finished_game(mode.id, 3, test::usual_setup(mode));
        const Record record = shelf.save(session).record;
        CHECK(shelf.records.history(&mode, 0, 9) == std::vector{record});
        CHECK(record.value(mode.results.front()) == measure(session.match(), mode.results.front())->value);
        const game::Replay replay = load_replay(shelf.records.replay_path(record.name));
        CHECK(game::play_out(replay) == session.match());
        CHECK_FALSE(game::first_difference(replay.result, session.match()));
    }
    CHECK(shelf.records.count(nullptr) == std::ssize(game::modes()));
    CHECK(shelf.notices.empty());
}

TEST_CASE("a game is a best only if it beats every earlier one") {
    Shelf shelf;
    std::int64_t highest = -1;
    for (const std::uint32_t seed : {1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6}) {
        const Session session = finished_game("marathon", seed);
        const Saved saved = shelf.save(session);
        CHECK(saved.is_best == (session.match().well()->score > highest));
        CHECK((saved.best_before ? saved.best_before->merit : -1) == highest);
        highest = std::max(highest, session.match().well()->score);
    }
    const game::Mode& mode = game::mode_named("marathon");
    const auto bests = shelf.records.bests(mode);
    REQUIRE(bests.size() == 1);
    CHECK(bests[0].merit == highest);
    CHECK(bests[0].name < "game-16");
    CHECK(shelf.records.history(&mode, 1, 2)[1].name == "game-19");
    CHECK(shelf.records.progress(mode, "{}", 3).front().name == "game-19");
}

TEST_CASE("options that change the contest have bests of their own, and handling does not") {
    Shelf shelf;
    for (const tetris::Setup& setup : std::vector<tetris::Setup>{
             {.level = 10}, {.level = 9}, {}, {.level = 1}, {.endless = true}, {.handling = {.das = 50}}}) {
        shelf.save(finished_game("marathon", 1, {.tetris = setup}));
    }
    std::string options;
    for (const Record& best : shelf.records.bests(game::mode_named("marathon"))) {
        options += best.options;
    }
    CHECK(options == R"({}{"level":9}{"level":10}{"endless":true})");
}

TEST_CASE("a game with help or a given start is marked and never a best") {
    Shelf shelf;
    Session helped = finished_game("marathon", 1);
    helped.mark_assisted();
    CHECK(shelf.save(helped).record.assisted);
    for (const Session& session : {finished_game("marathon", 1, {.tetris = {.board = {"X........."}}}),
                                   finished_game("marathon", 1, {.tetris = {.queue = kinds("I")}}),
                                   finished_game("marathon", 1, {.tetris = {.hold = kinds("I")[0]}}),
                                   finished_game("drops", 1, {.drops = {.balls = "111"}}),
                                   finished_game("drops", 1, {.drops = {.dealer = false}})}) {
        const Saved saved = shelf.save(session);
        CHECK(saved.record.given_start);
        CHECK_FALSE(saved.is_best);
    }
    CHECK(shelf.records.bests(game::mode_named("marathon")).empty());
    CHECK(shelf.records.bests(game::mode_named("drops")).empty());
}

TEST_CASE("a race that was lost is no best, however short") {
    Shelf shelf;
    const Saved saved = shelf.save(finished_game("sprint", 1));
    CHECK(saved.record.status == Status::over);
    CHECK_FALSE(saved.is_best);
}

TEST_CASE("the first launch shows no warning and writes nothing") {
    const ScratchFolder folder;
    {
        Archive archive(folder / "new");
        CHECK(unfinished(archive).empty());
        CHECK(games_in(archive) == 0);
        CHECK(archive.take_notices().empty());
    }
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("a damaged database is set aside and the records are rebuilt from the replays") {
    Shelf shelf;
    for (const char* mode : {"marathon", "master", "drops"}) {
        shelf.save(finished_game(mode, 1));
    }
    const auto before = shelf.all();
    const std::string sound = content(shelf.database);
    std::string bad_figure = sound;
    bad_figure.replace(bad_figure.find("\"score\":"), 8, "\"score\"?");
    int number = 0;
    for (const std::string& damaged :
         {std::string("not a database, though long enough to be one"), sound.substr(0, sound.size() / 2),
          sound.substr(0, 4096) + std::string(sound.size() - 4096, 'x'), bad_figure}) {
        write_file(shelf.database, damaged);
        shelf.notices.clear();
        CHECK(shelf.all() == before);
        CHECK(kinds_of(shelf.notices) == Kinds{Notice::Kind::rebuilt});
        ++number;
        CHECK(content(shelf.database + ".damaged" + (number > 1 ? "-" + std::to_string(number) : "")) ==
              damaged);
    }
}

TEST_CASE("one damaged replay costs only its own record") {
    Shelf shelf;
    for (const std::uint32_t seed : {1, 2, 3}) {
        shelf.save(finished_game("marathon", seed));
    }
    const auto before = shelf.all();
    write_file(shelf.records.replay_path(before[1].name), "{\"form");
    fs::remove(shelf.database);
    CHECK(shelf.all() == std::vector{before[0], before[2]});
    CHECK(kinds_of(shelf.notices) == Kinds{Notice::Kind::unreadable});
    CHECK(content(shelf.records.replay_path(before[1].name)) == "{\"form");
}

TEST_CASE("a replay that a rebuild could not use is listed once it is mended") {
    Shelf shelf;
    shelf.save(finished_game("marathon", 1));
    const auto before = shelf.all();
    const std::string path = shelf.records.replay_path(before[0].name);
    const std::string sound = content(path);
    const std::string key = GENERATE("\"format\": ", "\"seed\": ");
    write_file(path, std::string(sound).replace(sound.find(key) + key.size(), 1, "2"));
    fs::remove(shelf.database);
    CHECK(shelf.all().empty());
    CHECK(shelf.all().empty());
    CHECK(kinds_of(shelf.notices) == Kinds{Notice::Kind::unreadable});
    write_file(path, sound);
    CHECK(Records(shelf.folder.path(), {}).history(nullptr, 0, 10) == before);
}

TEST_CASE("a replay's date is listed in UTC") {
    const auto [given, listed] = GENERATE(std::pair("2026-03-14T21:05:00+09:00", "2026-03-14T12:05:00Z"),
                                          std::pair("2026-03-14T21:05:00.250Z", "2026-03-14T21:05:00Z"),
                                          std::pair("2026-03-14", "2026-03-14T00:00:00Z"));
    const game::Replay replay{.mode = &game::mode_named("zen"), .date = given};
    CHECK(record_of("game", replay, game::play_out(replay)).date == listed);
}

TEST_CASE("a rebuild that was cut short is taken up again") {
    Shelf shelf;
    shelf.save(finished_game("marathon", 1));
    fs::remove(shelf.database);
    Records quitting(shelf.folder.path(), {});
    quitting.stop();
    CHECK(quitting.count(nullptr) == 0);
    CHECK(shelf.records.count(nullptr) == 1);
}

TEST_CASE("records from a newer version are untouched, and games played meanwhile wait for them") {
    Shelf shelf;
    shelf.save(finished_game("marathon", 1));
    const std::string ours = content(shelf.database);
    std::string newer = ours;
    newer[63] = 2; // the last byte of SQLite's user_version
    write_file(shelf.database, newer);
    {
        Archive archive(shelf.folder.path());
        CHECK(Keeper(archive).finish(finished_game("marathon", 2)).wait() == nullptr);
        CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::newer});
    }
    CHECK(content(shelf.database) == newer);

    write_file(shelf.database, ours);
    Archive archive(shelf.folder.path());
    CHECK(games_in(archive) == 2);
    CHECK(shelf.journals().empty());
}

TEST_CASE("a game that stops without warning is continued with under a second gone") {
    Shelf shelf;
    Session session = new_game();
    {
        Archive archive(shelf.folder.path());
        Keeper keeper(archive);
        play_kept(session, keeper, 5100);
        CHECK(unfinished(archive).empty()); // it is being played
    }
    Archive archive(shelf.folder.path());
    const auto left = unfinished(archive);
    REQUIRE(left.size() == 1);
    CHECK(left[0].time > session.match().time() - one_second);
    const Resumed resumed = *archive.resume(left[0].name).wait();
    session.seek(resumed.replay.end);
    session.cut();
    CHECK(game::play_out(resumed.replay) == session.match());

    Keeper keeper(archive, resumed);
    play_kept(session, keeper, 1000);
    REQUIRE(keeper.finish(session).wait() != nullptr);
    CHECK(game::play_out(load_replay(archive.replay_path(left[0].name))) == session.match());
    CHECK(shelf.journals().empty());
}

TEST_CASE("the journal follows a game that is cut back") {
    Shelf shelf;
    Archive archive(shelf.folder.path());
    Session session = new_game();
    Keeper keeper(archive);
    for (const Tick back : {1500, 10, 700}) {
        play_kept(session, keeper, 2000);
        session.seek(session.match().time() - back);
        session.cut();
        session.mark_assisted();
        play_at_random(session, back + 20, 7); // past where it was, unseen by the keeper
    }
    keeper.leave(session);
    const game::Replay replay = archive.resume(unfinished(archive).at(0).name).wait()->replay;
    CHECK(replay.inputs == session.replay().inputs);
    CHECK(replay.assisted);
    CHECK(game::play_out(replay) == session.match());
}

TEST_CASE("a journal torn at any byte gives the game up to its last whole entry") {
    Shelf shelf;
    Session session = new_game();
    {
        Archive archive(shelf.folder.path());
        Keeper keeper(archive);
        play_kept(session, keeper, 1200);
    }
    const std::string name = shelf.journals().at(0);
    const std::string path = journal_path(shelf.folder.path(), name);
    const std::string whole = content(path);
    for (std::size_t size = 0; size <= whole.size(); ++size) {
        const std::string torn = whole.substr(0, size);
        const auto entries = std::ranges::count(torn, '\n') - 1;
        const auto read = parse_journal(torn);
        REQUIRE(read.has_value() == (entries > 0));
        REQUIRE((!read || read->replay.end == entries * Keeper::interval - 1));
    }

    write_file(path, whole.substr(0, whole.size() - 5) + std::string(300, '\0'));
    Archive archive(shelf.folder.path());
    Keeper(archive, *archive.resume(name).wait()).leave(session);
    CHECK(archive.resume(name).wait()->replay.inputs == session.replay().inputs);
    CHECK(archive.take_notices().empty());
}

TEST_CASE("a damaged journal is set aside and one from a newer version is untouched") {
    Shelf shelf;
    make_folder(shelf.folder / "playing");
    const std::string damaged = journal_path(shelf.folder.path(), "a");
    const std::string newer = journal_path(shelf.folder.path(), "b");
    write_file(damaged, "\x01\x02\n");
    write_file(newer, "{\"journal\": 2}\n");
    Archive archive(shelf.folder.path());
    CHECK(unfinished(archive).empty());
    CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::newer, Notice::Kind::set_aside});
    CHECK(content(damaged + ".damaged") == "\x01\x02\n");
    CHECK(content(newer) == "{\"journal\": 2}\n");
}

TEST_CASE("a finished game is recorded exactly once, wherever the saving stopped") {
    const int steps_done = GENERATE(0, 1, 2);
    Shelf shelf;
    shelf.save(finished_game("marathon", 1));
    const Session session = finished_game("marathon", 2);
    game::Replay replay = session.recording();
    replay.date = "2026-05-06T07:08:09Z";
    Journal(journal_path(shelf.folder.path(), "cut"), replay)
        .append({.inputs = replay.inputs, .end = replay.end, .finished = replay.date});
    if (steps_done == 1) {
        write_file(shelf.records.replay_path("cut"), game::to_json(replay));
    } else if (steps_done == 2) {
        shelf.records.save("cut", replay, session.match());
    }
    {
        Archive one(shelf.folder.path());
        const Archive other(shelf.folder.path());
        CHECK(unfinished(one).empty());
    }
    CHECK(shelf.all().size() == 2);
    CHECK(shelf.all().at(0) == record_of("cut", replay, session.match()));
    CHECK(load_replay(shelf.records.replay_path("cut")) == replay);
    CHECK(shelf.journals().empty());
}

TEST_CASE("a best is on disk by the time it is called one") {
    Shelf shelf;
    Archive archive(shelf.folder.path());
    const Saved saved = *Keeper(archive).finish(finished_game("marathon", 1)).wait();
    CHECK(saved.is_best);
    CHECK(shelf.records.best(*saved.record.mode, "{}") == saved.record);
}

TEST_CASE("leaving a game takes the place of the last one left in its mode, which becomes a replay") {
    Shelf shelf;
    Archive archive(shelf.folder.path());
    for (const auto& [mode, seed] : {std::pair{"zen", 1}, {"drops", 2}, {"zen", 3}}) {
        Session session = new_game(mode, seed);
        Keeper keeper(archive);
        play_kept(session, keeper, 500);
        unfinished(archive); // in play there is time for the keeper's own look
        keeper.leave(session);
    }
    Session restarted = new_game();
    Keeper keeper(archive);
    play_kept(restarted, keeper, 500);
    keeper.abandon(restarted);

    CHECK(unfinished(archive).size() == 2);
    const auto retired = names_in(shelf.folder / "unfinished", ".json");
    REQUIRE(retired.size() == 1);
    CHECK(load_replay(shelf.folder / ("unfinished/" + retired[0] + ".json")).seed == 1);
    CHECK(games_in(archive) == 0);
}

TEST_CASE("an assisted game that is left takes the place only of another assisted one") {
    Shelf shelf;
    Archive archive(shelf.folder.path());
    for (const std::uint32_t seed : {1, 2, 3}) {
        Session session = new_game("marathon", seed);
        if (seed > 1) {
            session.mark_assisted();
        }
        Keeper keeper(archive);
        play_kept(session, keeper, 500);
        unfinished(archive);
        keeper.leave(session);
    }
    CHECK(unfinished(archive).size() == 2);
    const auto retired = names_in(shelf.folder / "unfinished", ".json");
    REQUIRE(retired.size() == 1);
    CHECK(load_replay(shelf.folder / ("unfinished/" + retired[0] + ".json")).seed == 2);
}

TEST_CASE("two copies of the game at once lose nothing") {
    Shelf shelf;
    write_file(shelf.database, "damaged, so that both try to mend it");
    const auto run_copy = [&] {
        Archive archive(shelf.folder.path());
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            Keeper(archive).finish(finished_game("marathon", seed));
        }
        Session session = new_game();
        Keeper keeper(archive);
        play_kept(session, keeper, 500);
    };
    std::thread other(run_copy);
    run_copy();
    other.join();
    CHECK(shelf.records.count(nullptr) == 10);

    Archive one(shelf.folder.path());
    Archive two(shelf.folder.path());
    const auto left = unfinished(one);
    REQUIRE(left.size() == 2);
    const auto taken = one.resume(left[0].name);
    CHECK(taken.wait() != nullptr);
    CHECK(two.resume(left[0].name).wait() == nullptr);
    CHECK(unfinished(two) == std::vector{left[1]});
}

TEST_CASE("saving never leaves settings that cannot be read") {
    const ScratchFolder folder;
    const ButtonNamer namer = [](std::string_view name) { return std::string(name); };
    write_file(folder / "settings.toml", "handling.das = 99\n[\"it's\"]\nmine = 1\n");
    SettingsFile file(folder.path(), namer);
    Settings settings = file.load().settings;
    settings.ghost = false;
    try {
        file.save(settings);
    } catch (const BadInput& error) {
        CHECK(std::string(error.what()).starts_with("settings.toml: not saved"));
    }
    CHECK(SettingsFile(folder.path(), namer).load().settings.handling.das == 99);
}

TEST_CASE("a full disk gives a notice, and the game is saved once there is room") {
    Shelf shelf;
    shelf.save(finished_game("marathon", 1));
    const auto room = GENERATE(rlim_t{0}, rlim_t{300}, rlim_t{8000});
    {
        Archive archive(shelf.folder.path());
        Session session = new_game();
        Keeper playing(archive);
        bool saved = false;
        {
            const FullDisk full(room);
            saved = Keeper(archive).finish(finished_game("marathon", 2)).wait() != nullptr;
            play_kept(session, playing, 2000);
            unfinished(archive);
        }
        CHECK_FALSE(saved);
        CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::not_saved});
        playing.leave(session);
        CHECK(archive.resume(unfinished(archive).at(0).name).wait()->replay.inputs ==
              session.replay().inputs);
    }
    CHECK(shelf.records.count(nullptr) == 2);
    CHECK(shelf.notices.empty());
}

TEST_CASE("a folder that cannot be written gives a notice and play goes on") {
    const ScratchFolder folder;
    write_file(folder / "file", "");
    Archive archive(folder / "file/data");
    Session session = new_game();
    Keeper keeper(archive);
    play_kept(session, keeper, 2000);
    CHECK(keeper.finish(session).wait() == nullptr);
    CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::not_saved});
    CHECK(games_in(archive) == 0);
}

} // namespace ochimono::test
