#include "ochimono/app/verify.hpp"

#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/store/files.hpp"

#include <fmt/core.h>

namespace ochimono::app {

int verify(const std::string& path) {
    const game::Replay replay = store::load_replay(path);
    const game::Match match = game::play_out(replay);
    fmt::print("{}\n", game::report(match));
    if (const auto difference = game::first_difference(replay.result, match)) {
        fmt::print(stderr, "ochimono: {}: {}\n", path, *difference);
        return 1;
    }
    return 0;
}

} // namespace ochimono::app
