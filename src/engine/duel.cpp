#include "ochimono/engine/duel.hpp"

#include <cmath>

namespace ochimono::engine {

Duel play_duel(CpuPlayer& first, CpuPlayer& second, std::uint32_t seed, tetris::Kicks kicks) {
    game::Session session(
        {.mode = &game::mode_named("versus"), .seed = seed, .setup = {.tetris = {.kicks = kicks}}});
    const game::Match& match = session.match();
    const auto& versus = std::get<tetris::Versus>(match.rules());
    for (Events unheard; !match.ended() && !versus.next_round() && match.now() < longest_duel;
         unheard.clear()) {
        run_with(std::array{&first, &second}, session, match.now(), unheard);
    }
    Duel duel{.winner = {}, .totals = {versus.totals(0), versus.totals(1)}, .replay = session.recording()};
    const bool both_forfeit = first.forfeit() && second.forfeit();
    if (match.ended() && !both_forfeit) {
        duel.winner = match.status() == Status::won ? 0 : 1;
    }
    return duel;
}

Interval wilson_interval(double wins, int games) {
    constexpr double z = 1.959964;
    const double centre = wins + z * z / 2;
    const double spread = z * std::sqrt(wins * (games - wins) / games + z * z / 4);
    return {std::max(0.0, (centre - spread) / (games + z * z)),
            std::min(1.0, (centre + spread) / (games + z * z))};
}

} // namespace ochimono::engine
