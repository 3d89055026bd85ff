#include "ochimono/app/verify.hpp"

#include "ochimono/app/open_game.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"

#include <fmt/format.h>

namespace ochimono::app {

int verify(const std::string& path, VerifyOptions options) {
    const imports::Game opened = open_game(path);
    const game::Replay& replay = opened.replay;
    const game::Match match = game::play_out(replay);
    if (options.figures) {
        fmt::print("{}\n", game::report_figures(*replay.mode, match, replay.setup.own_seat));
    } else {
        fmt::print("{}\n", options.checksum ? fmt::format("{:016x}", match.checksum()) : game::report(match));
    }
    const auto unknown = options.strict ? game::UnknownKeys::differ : game::UnknownKeys::ignore;
    if (const auto difference = game::first_difference(replay.result, match, unknown)) {
        fmt::print(stderr, "ochimono: {}: {}\n", for_terminal(path), for_terminal(*difference));
        return 1;
    }
    // Another game's file has a result of its own for each round.
    return opened.rounds.empty() || opened.left_out.empty() ? 0 : 1;
}

} // namespace ochimono::app
