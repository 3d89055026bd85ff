#include "ochimono/store/game_saver.hpp"
#include "sweep.hpp"

#include <malloc.h>

#include <array>
#include <random>

namespace ochimono::sweep {
namespace {

double heap_mib() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

} // namespace

double growth_in_an_hour(const std::string& folder) {
    game::Session session(game::new_replay(game::mode_named("zen"), 1));
    os::Executor executor;
    store::Archive archive(folder, executor);
    store::GameSaver saver(archive);
    std::mt19937 chance(1);
    executor.finish(&archive);
    const double before = heap_mib();
    for (int key = 0; session.match().now() < 60 * one_minute; ++key) {
        constexpr std::array moves{Action::left, Action::right, Action::cw, Action::ccw};
        const Action action = key % 4 == 3 ? Action::hard : moves[chance() % moves.size()];
        for (const Edge edge : {Edge::press, Edge::release}) {
            Events events;
            session.feed({.action = action, .edge = edge});
            session.run_to(session.match().now() + static_cast<Tick>(32 + chance() % 60), events);
            saver.follow(session);
        }
        executor.finish(&archive); // In play the disk keeps up.
    }
    return heap_mib() - before;
}

} // namespace ochimono::sweep
