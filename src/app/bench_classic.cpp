#include "ochimono/app/bench_classic.hpp"

#include "ochimono/engine/classic/player.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ctime>

namespace ochimono::app {

void bench_classic() {
    constexpr int games = 200;
    constexpr std::uint32_t first_seed = 20'000; // No tuning has used these.
    constexpr engine::classic::Hands hands{.taps_a_second = 30, .reaction = 300};
    std::vector<double> scores;
    tetris::Well sum{Field(1, 1)};
    int top_outs = 0;
    const std::clock_t start = std::clock();
    for (int game = 0; game < games; ++game) {
        const tetris::Well well = *play_to_last_level(hands, first_seed + game).match().well();
        scores.push_back(static_cast<double>(well.score));
        sum.score += well.score;
        sum.pieces += well.pieces;
        sum.lines += well.lines;
        sum.four_lines += well.four_lines;
        top_outs += well.status == Status::over ? 1 : 0;
        if (game % 10 == 9) {
            fmt::print(stderr, "classic, game {} of {}: a mean of {}\n", game + 1, games,
                       sum.score / (game + 1));
        }
    }
    const double mean = static_cast<double>(sum.score) / games;
    double squares = 0;
    for (const double score : scores) {
        squares += (score - mean) * (score - mean);
    }
    std::ranges::sort(scores);
    fmt::print("classic: a mean of {:.0f} (standard error {:.0f}) and a median of {:.0f} over {} games\n",
               mean, std::sqrt(squares / (games - 1) / games), scores[games / 2], games);
    fmt::print("  {} top-outs; {:.1f}% of lines in fours; {:.1f} ms a piece\n", top_outs,
               400.0 * sum.four_lines / sum.lines,
               1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / sum.pieces);
}

} // namespace ochimono::app
