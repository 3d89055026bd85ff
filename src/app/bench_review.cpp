#include "ochimono/app/bench_review.hpp"

#include "ochimono/app/open_game.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/engine/review/yardstick.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::app {
namespace {

constexpr std::size_t moves_sampled = 400; // from all the files together
constexpr std::size_t most_from_a_seat = 100;

game::Replay open_game_of_attack(const std::string& path) {
    game::Replay replay = open_game(path).replay;
    if (replay.mode->judge != game::JudgeKind::modern || replay.mode->judged_for != game::Aim::attack) {
        throw BadInput(fmt::format("{}: mode: the yardstick measures attack, which is not the aim of {}",
                                   path, replay.mode->name));
    }
    return replay;
}

std::string share_words(int part, int whole) {
    return whole > 0 ? fmt::format("{} of {} ({:.0f}%)", part, whole, 100.0 * part / whole) : "none sampled";
}

void print_yardstick(const engine::yardstick::Summary& summary) {
    fmt::print("{:12}{:>8}{:>10}{:>17}   {}\n", "grade", "sampled", "it says", "rollouts say",
               "its advice did better");
    for (const engine::yardstick::GradeRow& row : summary.rows) {
        fmt::print("{:12}{:8}{:10.2f}{:10.2f} ({:.2f})   {}\n", key_of(row.grade), row.sampled, row.stated,
                   row.measured, row.error, share_words(row.advice_better, row.sampled));
    }
    fmt::print("rank correlation of the stated cost with the gain of the advice: {:.2f}\n"
               "  of half of the yardstick's rollouts with the other half: {:.2f}\n"
               "  over all moves, with the gain of the yardstick's own choice: {:.2f}\n"
               "mistakes and blunders whose advice did better: {}\n"
               "moves that cost three lines and were graded as mistakes: {}\n",
               summary.correlation, summary.self_agreement, summary.correlation_of_all,
               share_words(summary.mistakes_bettered, summary.mistakes),
               share_words(summary.costly_named, summary.costly));
}

} // namespace

void bench_review_on(const std::vector<std::string>& files) {
    // A bad file is refused before the minutes of work, not in the middle of them.
    std::vector<game::Replay> replays;
    replays.reserve(files.size());
    std::size_t seats = 0;
    for (const std::string& path : files) {
        seats += replays.emplace_back(open_game_of_attack(path)).mode->seats;
    }
    const std::size_t from_a_seat = std::min((moves_sampled + seats - 1) / seats, most_from_a_seat);
    std::vector<engine::yardstick::Sample> samples;
    for (int number = 0; const game::Replay& replay : replays) {
        fmt::print(stderr, "review, game {} of {}\n", ++number, replays.size());
        for (int seat = 0; seat < replay.mode->seats; ++seat) {
            std::ranges::copy(engine::yardstick::samples_of(replay, seat, from_a_seat),
                              std::back_inserter(samples));
        }
    }
    fmt::print("review: {} moves played out, in lines of attack\n", samples.size());
    print_yardstick(engine::yardstick::summarise(samples));
}

} // namespace ochimono::app
