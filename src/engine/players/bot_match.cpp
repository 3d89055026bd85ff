#include "ochimono/engine/players/bot_match.hpp"

#include <cmath>

namespace ochimono::engine {

BotGame play_bot_game(game::Source& first, game::Source& second, game::Replay start,
                      const std::function<void(const game::Match&, const Events&)>& watch) {
    game::Session session(std::move(start));
    const game::Match& match = session.match();
    const game::Rounds& rounds = *match.rounds();
    for (Events events; !match.ended() && !rounds.next_start && match.now() < longest_bot_game;
         events.clear()) {
        run_with(std::array{&first, &second}, session, match.now(), events);
        if (watch && !events.empty()) {
            watch(match, events);
        }
    }
    const bool both_forfeit = first.fault() && second.fault();
    return {
        .winner = both_forfeit ? std::nullopt : rounds.winner, .match = match, .replay = session.recording()};
}

Interval wilson_interval(double wins, int games) {
    constexpr double z = 1.959964;
    const double centre = wins + z * z / 2;
    const double spread = z * std::sqrt(wins * (games - wins) / games + z * z / 4);
    return {std::max(0.0, (centre - spread) / (games + z * z)),
            std::min(1.0, (centre + spread) / (games + z * z))};
}

} // namespace ochimono::engine
