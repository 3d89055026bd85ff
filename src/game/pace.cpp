#include "ochimono/game/pace.hpp"

#include <algorithm>
#include <cstdlib>

namespace ochimono::game {
namespace {

// When a game had come this far from its start. A clear of several rows is spread over the time that it took
// to build, so that stacking for it does not count as being slow.
Tick time_to_gain(const Pace& pace, std::int64_t gain) {
    const auto gained = [&](const Session::Move& move) { return std::abs(move.pace - pace.front().pace); };
    for (std::size_t index = 1; index < pace.size(); ++index) {
        const Session::Move& from = pace[index - 1];
        const Session::Move& to = pace[index];
        if (gained(from) < gain && gain <= gained(to)) {
            return from.tick + (to.tick - from.tick) * (gain - gained(from)) / (gained(to) - gained(from));
        }
    }
    return pace.back().tick;
}

} // namespace

Pace pace_of(const Session& session) {
    const Replay& replay = session.replay();
    const auto reading = [&](const Match& match) {
        return measure(match, replay.mode->pace).value_or(Reading{});
    };
    const Reading start = reading(Match(replay));
    // Going past a race's finish is worth no more than reaching it.
    const bool race = replay.mode->ranking && replay.mode->ranking->lower_wins && start.target;
    const auto capped = [&](std::int64_t value) { return race ? std::min(value, *start.target) : value; };

    Pace pace{{0, start.value}};
    for (const Session::Move& move : session.moves()) {
        if (move.tick < session.match().now() && capped(move.pace) != pace.back().pace) {
            pace.push_back({move.tick, capped(move.pace)});
        }
    }
    pace.push_back({session.match().time(), capped(reading(session.match()).value)});
    return pace;
}

std::vector<Tick> splits_of(const Match& match) {
    return std::visit(
        [](const auto& rules) {
            if constexpr (requires { rules.tally(); }) {
                return rules.tally().splits;
            } else {
                return std::vector<Tick>();
            }
        },
        match.rules());
}

std::optional<Tick> time_behind(const Pace& game, const Pace& best) {
    constexpr int most_in_a_move = 4;
    const std::int64_t gain = std::abs(game.back().pace - game.front().pace);
    const Tick next_at_best = game.back().tick - time_to_gain(best, gain + most_in_a_move);
    if (gain == 0) {
        return next_at_best > 0 ? std::optional(next_at_best) : std::nullopt;
    }
    return std::max(time_to_gain(game, gain) - time_to_gain(best, gain), next_at_best);
}

} // namespace ochimono::game
