// Measures a long game's memory, seeking, the journal and the records.
// usage: bench_saves FOLDER, which it fills with 100,000 records.
#include "ochimono/game/playback.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/store/game_saver.hpp"
#include "store/record_table.hpp"
#include "support/games.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <random>

namespace {

using namespace ochimono;

constexpr Tick one_hour = 60 * one_minute;
constexpr int many_games = 100'000;

// Of this thread, so that a busy machine changes it little.
double cpu_ms(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

void time_seeks(const game::Replay& replay) {
    std::optional<game::Playback> playback;
    const double opening = cpu_ms([&] { playback.emplace(replay); });
    std::mt19937 chance(1);
    std::vector<double> seeks(500);
    for (double& seek : seeks) {
        seek = cpu_ms([&] { playback->seek(static_cast<Tick>(chance() % (playback->length() + 1))); });
    }
    std::ranges::sort(seeks);
    fmt::print("{:9} {:5} s, {:6} inputs: opens in {:6.1f} ms; seek median {:.2f} ms, worst {:.2f} ms\n",
               replay.mode->id, playback->length() / one_second, replay.inputs.size(), opening,
               seeks[seeks.size() / 2], seeks.back());
}

// Eight keys a second, each pressed and let go, of which two drop a piece.
void weigh_long_game(const std::string& folder) {
    const auto heap_mib = [] {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
    };
    game::Session session({.mode = &game::mode_named("zen"), .seed = 1});
    os::Executor executor;
    store::Archive archive(folder, executor);
    store::GameSaver saver(archive);
    std::mt19937 chance(1);
    executor.finish(&archive);
    const double before = heap_mib();
    for (int key = 0; session.match().now() < one_hour; ++key) {
        constexpr std::array moves{Action::left, Action::right, Action::cw, Action::ccw};
        const Action action = key % 4 == 3 ? Action::hard : moves[chance() % moves.size()];
        for (const Edge edge : {Edge::press, Edge::release}) {
            Events events;
            session.feed({.action = action, .edge = edge});
            session.run_to(session.match().now() + static_cast<Tick>(32 + chance() % 60), events);
            saver.follow(session);
        }
        executor.finish(&archive);
    }
    fmt::print("memory: grows {:.2f} MiB in an hour of {} inputs\n", heap_mib() - before,
               session.replay().inputs.size());
    saver.abandon(session);
}

void time_long_game(const std::string& folder) {
    game::Session session({.mode = &game::mode_named("zen"), .seed = 1});
    os::Executor executor;
    store::Archive archive(folder, executor);
    store::GameSaver saver(archive);
    test::play_at_random(session, one_hour - one_minute);
    saver.follow(session);
    double worst = 0;
    while (session.match().now() < one_hour) {
        test::play_at_random(session, 50);
        worst = std::max(worst, cpu_ms([&] { saver.follow(session); }));
    }
    saver.abandon(session);
    fmt::print("journal: worst cost to a frame after an hour {:.2f} ms\n", worst);
    time_seeks(session.recording());
}

// All in one mode with the same options, which is the worst case for every query.
void time_records(const std::string& folder) {
    const game::Session game = test::finished_game("marathon", 1);
    std::vector<store::Record> games(many_games, store::record_of("", game.recording(), game.match()));
    std::mt19937 chance(1);
    for (int number = 0; store::Record& record : games) {
        record.name = std::to_string(number++);
        record.date = os::date_now();
        record.ranking_value = record.figures.front().value =
            static_cast<std::int64_t>(number + chance() % 50'000);
    }
    {
        store::RecordTable table(folder + "/records.db");
        table.add(games);
        table.mark_complete();
    }
    store::Records records(folder, [](const store::Notice& notice) { fmt::print("{}\n", notice.detail); });
    const game::Mode& mode = game.mode();
    const auto report = [](const char* what, const std::function<void()>& work) {
        fmt::print("{} games: {} {:.2f} ms\n", many_games, what, cpu_ms(work));
    };
    report("check at launch", [&] { records.check(); });
    report("first page of Records", [&] {
        records.count(&mode);
        records.bests(mode);
        records.progress(mode, "{}", 100);
        records.history(&mode, 0, 100);
    });
    report("last page", [&] { records.history(&mode, many_games - 100, 100); });
    report("saving one more", [&] { records.save("one-more", game.recording(), game.match()); });
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || !std::filesystem::create_directory(argv[1])) {
        fmt::print(stderr, "usage: bench_saves FOLDER, which must not exist yet\n");
        return 2;
    }
    weigh_long_game(argv[1]);
    time_long_game(argv[1]);
    for (const char* mode : {"marathon", "classic", "master", "emperor", "drops", "versus"}) {
        time_seeks(test::finished_game(mode, 1).recording());
    }
    time_records(argv[1]);
}
