#include "ochimono/app/bench_rivals.hpp"

#include "ochimono/engine/players/bot_match.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/players/play_figures.hpp"

#include <fmt/format.h>

#include <array>

namespace ochimono::app {

// The seeds are those of `match`, so that it can play any of these games again and keep its replay.
void bench_rivals() {
    constexpr int games = 100;
    const game::Mode& versus = game::mode_named("versus");
    std::array<engine::PlayFigures, engine::highest_level + 1> figures{};
    std::array<int, engine::highest_level + 1> wins{};
    for (int level = 2; level <= engine::highest_level; ++level) {
        fmt::print(stderr, "rivals, level {} of {}\n", level, engine::highest_level);
        for (std::uint32_t seed = 1; seed < 2 * games; seed += 2) {
            const auto played = engine::play_bot_game(
                *engine::make_cpu(versus, level, seed, 0), *engine::make_cpu(versus, level - 1, seed, 1),
                game::new_replay(versus, seed), [&](const game::Match& match, const Events& events) {
                    figures[level].follow(match, events, 0);
                    figures[level - 1].follow(match, events, 1);
                });
            wins[level] += played.winner == 0 ? 1 : 0;
        }
    }
    fmt::print("rivals, over {} games against each neighbour:\n  {:<9} {:>4} {}\n", games, "", "wins",
               engine::PlayFigures::heading());
    for (int level = 1; level <= engine::highest_level; ++level) {
        fmt::print("  {:2} {:<6} {:>4} {}\n", level, engine::cpu_level(level).name,
                   level > 1 ? std::to_string(wins[level]) : "", figures[level].row());
    }
}

} // namespace ochimono::app
