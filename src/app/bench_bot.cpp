#include "ochimono/app/bench_bot.hpp"
#include "ochimono/game/variations.hpp"

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/players/signature.hpp"
#include "ochimono/engine/players/solo.hpp"
#include "ochimono/engine/review/trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace ochimono::app {
namespace {

using engine::SoloGame;

// Far under `full_strength`, which keeps the benchmarks short.
constexpr int nodes_a_piece = 8000;

// The seed between two of these is for the first one's garbage.
std::uint32_t seed_of(int game) {
    return 2 * game - 1;
}

/// Of the processor, so that a busy machine does not count against the bot.
class Stopwatch {
  public:
    [[nodiscard]] double seconds() const {
        return static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC;
    }

  private:
    std::clock_t start_ = std::clock();
};

std::vector<SoloGame> play_games(const game::Mode& mode, int count, int most_pieces) {
    std::vector<SoloGame> games;
    for (int number = 1; number <= count; ++number) {
        const SoloGame& game = games.emplace_back(
            engine::play_solo(mode, seed_of(number), most_pieces, [&](const engine::Position& position) {
                return think(position, mode.judged_for, nodes_a_piece).choices.front().move;
            }));
        fmt::print(stderr, "{}, game {} of {}: {} pieces, {} attack\n", word_of(mode.judged_for), number,
                   count, game.pieces, game.attack);
    }
    return games;
}

int total(const std::vector<SoloGame>& games, int SoloGame::* figure) {
    int sum = 0;
    for (const SoloGame& game : games) {
        sum += game.*figure;
    }
    return sum;
}

void print_cost(const std::vector<SoloGame>& games, const Stopwatch& watch) {
    fmt::print("  {} top-outs; {} nodes and {:.1f} ms a piece\n",
               std::ranges::count(games, true, &SoloGame::topped_out), nodes_a_piece,
               1000 * watch.seconds() / total(games, &SoloGame::pieces));
}

void bench_accuracy() {
    constexpr int games = 8;
    constexpr int pieces = 60;
    std::string figures;
    for (int level = 1; level <= engine::highest_level; ++level) {
        fmt::print(stderr, "review, level {} of {}\n", level, engine::highest_level);
        int sum = 0;
        for (int game = 1; game <= games; ++game) {
            sum += engine::accuracy_of_level(level, seed_of(game), pieces);
        }
        figures += fmt::format(" {:.1f}", sum / 10.0 / games);
    }
    fmt::print("review: accuracy of levels 1 to {}, each over {} games of {} pieces:\n {}\n",
               engine::highest_level, games, pieces, figures);
}

void bench_blunders() {
    constexpr int games = 5;
    engine::BlunderCount all;
    std::string figures;
    for (const char* id : {"zen", "ultra", "sprint", "dig"}) {
        fmt::print(stderr, "review, blunders in {}\n", id);
        engine::BlunderCount sum;
        for (int game = 1; game <= games; ++game) {
            const auto count =
                engine::review_planted_blunders(game::mode_named(id), seed_of(game), 60, nodes_a_piece);
            sum = {sum.planted + count.planted, sum.named + count.named};
        }
        all = {all.planted + sum.planted, all.named + sum.named};
        figures += fmt::format("{}{} {} of {}", figures.empty() ? "" : ", ", id, sum.named, sum.planted);
    }
    fmt::print("  {:.0f}% of planted blunders named: {}\n", 100.0 * all.named / all.planted, figures);
}

// A weak player is the dearest to review, since hardly a move is the engine's own.
void bench_review_time() {
    const engine::Level& weak = engine::cpu_level(2);
    const game::Replay replay = play_alone(weak, game::mode_named("zen"), 1, 100 * weak.piece_time);
    const Stopwatch watch;

    const std::size_t pieces = engine::review(replay).moves.size();
    fmt::print("  {} pieces by level 2 take {:.1f} s of processor time, on two threads\n", pieces,
               watch.seconds());
}

} // namespace

void bench_signature() {
    const engine::Signature signature = engine::bot_signature();
    fmt::print("signature: {} nodes, scores {}\n", signature.nodes, signature.scores);
}

void bench_attack() {
    constexpr int pieces = 1000;
    const Stopwatch watch;
    const std::vector<SoloGame> games = play_games(game::mode_named("zen"), 10, pieces);
    const auto [least, most] = std::ranges::minmax_element(games, {}, &SoloGame::attack);
    fmt::print("attack: {:.3f} a piece ({:.3f} to {:.3f}) over {} games of {} pieces\n  {} T-spins, {} "
               "perfect clears\n",
               1.0 * total(games, &SoloGame::attack) / total(games, &SoloGame::pieces),
               1.0 * least->attack / pieces, 1.0 * most->attack / pieces, games.size(), pieces,
               total(games, &SoloGame::spins), total(games, &SoloGame::perfect_clears));
    print_cost(games, watch);
}

void bench_dig() {
    constexpr int count = 30;
    const Stopwatch watch;
    const std::vector<SoloGame> games = play_games(game::mode_named("dig"), count, 1000);
    const auto [least, most] = std::ranges::minmax_element(games, {}, &SoloGame::pieces);
    fmt::print("dig: {:.1f} pieces ({} to {}) for {} rows, over {} games\n",
               1.0 * total(games, &SoloGame::pieces) / count, least->pieces, most->pieces, game::usual_length,
               count);
    print_cost(games, watch);
}

void bench_review() {
    bench_accuracy();
    bench_blunders();
    bench_review_time();
}

} // namespace ochimono::app
