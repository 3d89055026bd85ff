#include "ochimono/engine/review/yardstick.hpp"

#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/review/modern_review.hpp"
#include "ochimono/engine/review/playout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ochimono::engine::yardstick {
namespace {

constexpr int turns = 16;
constexpr int previews = 2;
constexpr int nodes = 400;
constexpr int unevenness = 400; // of the player's scores, or every rollout would open in the same way
constexpr std::size_t choices_in_mind = 3;

constexpr std::size_t proposals = 4;
constexpr int proposing_nodes = 20'000;
constexpr std::uint32_t choosing_seed = 7001;
constexpr int choosing_rollouts = 20;
constexpr std::array<std::uint32_t, 2> half_seeds{7002, 7003};
constexpr int half_rollouts = 48;

// The CPU's own search, held to a person's strength.
int outcome_of(const Position& position, const Move& move, const Future& future) {
    Playout playout(position, Aim::attack, future);
    Chance noise(future.noise_seed);
    for (playout.play(move); playout.goes_on() && playout.turns() < turns;) {
        const Position seen = playout.seen(previews);
        Thought thought =
            search(seen, seen.moves(), Aim::attack, weights_for(Aim::attack), nodes, false).finish();
        thought.choices.resize(std::min(thought.choices.size(), choices_in_mind));
        for (Choice& choice : thought.choices) {
            choice.score += noise.draw(unevenness);
        }
        if (thought.choices.empty()) {
            playout.give_up();
        } else {
            playout.play(std::ranges::max_element(thought.choices, {}, &Choice::score)->move);
        }
    }
    const Playout::Node& end = playout.now();
    const int rows = end.state.board.stack_height() + end.state.risen + end.state.incoming;
    return end.earned - rows * score_unit / 2 - (playout.goes_on() ? 0 : Playout::top_out);
}

// It is chosen in futures of its own, so that no luck in the choosing counts as a gain.
Move own_choice(const ModernScene& scene) {
    const Thought thought =
        advise(scene.position, moves_in_reach(scene.position), Aim::attack, proposing_nodes, false).finish();
    Move best = scene.played;
    int best_outcome = mean_outcome(scene, best, choosing_seed, choosing_rollouts);
    for (const Choice& choice :
         std::span(thought.choices).first(std::min(thought.choices.size(), proposals))) {
        if (choice.move == scene.played) {
            continue;
        }
        if (const int outcome = mean_outcome(scene, choice.move, choosing_seed, choosing_rollouts);
            outcome > best_outcome) {
            best = choice.move;
            best_outcome = outcome;
        }
    }
    return best;
}

int mean_of(const std::array<int, 2>& halves) {
    return (halves[0] + halves[1]) / 2;
}

std::vector<double> centred_ranks(std::span<const int> values) {
    std::vector<int> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const int value : values) {
        const auto alike = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((alike.begin() - sorted.begin()) - (sorted.end() - alike.end())));
    }
    return ranks;
}

double correlation_in(std::span<const Sample> samples, auto first, auto second) {
    std::vector<int> firsts(samples.size());
    std::vector<int> seconds(samples.size());
    std::ranges::transform(samples, firsts.begin(), first);
    std::ranges::transform(samples, seconds.begin(), second);
    return rank_correlation(firsts, seconds);
}

GradeRow row_of(Grade grade, std::vector<Sample> samples) {
    std::erase_if(samples, [&](const Sample& sample) { return sample.grade != grade; });
    GradeRow row{grade, static_cast<int>(samples.size())};
    if (samples.empty()) {
        return row;
    }
    std::ranges::sort(samples, {}, &Sample::stated);
    const Sample& median = samples[samples.size() / 2];
    row.stated = 1.0 * median.stated / score_unit;
    double mean_square = 0;
    for (const Sample& sample : samples) {
        const double gain = 1.0 * mean_of(sample.advice) / score_unit;
        row.measured += gain / row.sampled;
        mean_square += gain * gain / row.sampled;
        row.advice_better += gain > 0 ? 1 : 0;
    }
    row.error =
        std::sqrt(std::max(0.0, mean_square - row.measured * row.measured) / std::max(1, row.sampled - 1));
    return row;
}

} // namespace

int mean_outcome(const ModernScene& scene, const Move& move, std::uint32_t seed, int count) {
    Chance chance(seed);
    int sum = 0;
    for (int rollout = 0; rollout < count; ++rollout) {
        sum += outcome_of(scene.position, move, Future::draw(scene.position, scene.pressure, chance));
    }
    return sum / count;
}

Sample sample_of(const Moment& moment, Grade grade) {
    const auto& scene = std::get<ModernScene>(moment.scene);
    Sample sample{grade, moment.verdict.loss, scene.better != scene.played && moment.verdict.loss > 0};
    const Move own = own_choice(scene);
    if (!sample.advised && own == scene.played) {
        return sample;
    }
    for (std::size_t half = 0; half < half_seeds.size(); ++half) {
        const int played = mean_outcome(scene, scene.played, half_seeds[half], half_rollouts);
        const auto gain_of = [&](const Move& move) {
            return move == scene.played ? 0
                                        : mean_outcome(scene, move, half_seeds[half], half_rollouts) - played;
        };
        sample.in_full[half] = gain_of(own);
        if (sample.advised) {
            sample.advice[half] = scene.better == own ? sample.in_full[half] : gain_of(scene.better);
        }
    }
    return sample;
}

std::vector<Sample> samples_of(const game::Replay& replay, int seat, std::size_t count) {
    const Judge judge = modern_judge(replay, {.seat = seat}).finish();
    count = std::min(count, judge.moves);
    std::vector<Sample> samples;
    for (std::size_t part = 0; part < count; ++part) {
        const Moment moment = judge.judge((2 * part + 1) * judge.moves / (2 * count)).finish();
        if (const Grade grade = grade_of(moment, {judge.unit, judge.mistake}); grade > Grade::book) {
            samples.push_back(sample_of(moment, grade));
        }
    }
    return samples;
}

Summary summarise(std::span<const Sample> samples) {
    std::vector<Sample> advised;
    std::ranges::copy_if(samples, std::back_inserter(advised), &Sample::advised);
    Summary summary{.correlation = correlation_in(advised, &Sample::stated,
                                                  [](const Sample& each) { return mean_of(each.advice); }),
                    .self_agreement = correlation_in(
                        advised, [](const Sample& each) { return each.advice[0]; },
                        [](const Sample& each) { return each.advice[1]; }),
                    .correlation_of_all = correlation_in(
                        samples, &Sample::stated, [](const Sample& each) { return mean_of(each.in_full); })};
    for (const Grade grade : {Grade::good, Grade::inaccuracy, Grade::mistake, Grade::blunder}) {
        summary.rows.push_back(row_of(grade, advised));
    }
    for (const Sample& sample : samples) {
        const bool named = sample.grade >= Grade::mistake;
        const bool costly = mean_of(sample.in_full) >= 3 * score_unit;
        summary.mistakes += named ? 1 : 0;
        summary.mistakes_bettered += named && mean_of(sample.advice) > 0 ? 1 : 0;
        summary.costly += costly ? 1 : 0;
        summary.costly_named += costly && named ? 1 : 0;
    }
    return summary;
}

double rank_correlation(std::span<const int> first, std::span<const int> second) {
    const std::vector<double> xs = centred_ranks(first);
    const std::vector<double> ys = centred_ranks(second);
    const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const double spread = std::sqrt(dot(xs, xs) * dot(ys, ys));
    return spread > 0 ? dot(xs, ys) / spread : 0;
}

} // namespace ochimono::engine::yardstick
