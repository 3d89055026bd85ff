#include "ochimono/app/bench_duel.hpp"

#include "ochimono/engine/players/bot_match.hpp"
#include "ochimono/engine/players/drops_player.hpp"

#include <fmt/format.h>

namespace ochimono::app {
namespace {

// The seeds are those of `match`, so that it can play any of these games again and keep its replay.
void print_rung(const std::string& names, const engine::DropsLevel& first, const engine::DropsLevel& second) {
    constexpr int games = 100;
    int wins = 0;
    Tick time = 0;
    std::int64_t stones = 0;
    for (int number = 0; number < games; ++number) {
        const std::uint32_t seed = 1 + 2 * number;
        engine::DropsPlayer one(first, seed, 0);
        engine::DropsPlayer other(second, seed, 1);
        const auto played = play_bot_game(one, other, game::new_replay(game::mode_named("duel"), seed));
        wins += played.winner == 0 ? 1 : 0;
        time += played.match.time();
        stones += measure(played.match, game::Figure::attack)->value;
    }
    fmt::print("  {:<28} wins {:3} of {}, makes {:3} stones a minute; a round takes {} s\n", names, wins,
               games, stones * one_minute / time, time / games / one_second);
}

} // namespace

void bench_duel() {
    using engine::drops_level;
    constexpr int highest = game::Player::highest_level;
    fmt::print("duel:\n");
    print_rung("a newcomer against level 1", engine::drops_newcomer(), drops_level(1));
    for (int level = 2; level <= highest; ++level) {
        print_rung(fmt::format("level {} against {}", level, level - 1), drops_level(level),
                   drops_level(level - 1));
    }
    print_rung(fmt::format("level {} against greedy", highest), drops_level(highest), engine::drops_greedy());
}

} // namespace ochimono::app
