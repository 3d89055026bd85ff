#include "ochimono/engine/review.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/drops_review.hpp"
#include "ochimono/engine/modern_review.hpp"
#include "ochimono/game/match.hpp"

#include <fmt/core.h>

#include <future>
#include <numeric>

namespace ochimono::engine {
namespace {

constexpr std::size_t most_suspects = 12;
constexpr int quick_share = 70; // of the progress
constexpr std::size_t echo = 2; // moves within which the same fault again is the same mistake

struct Stage {
    int from_percent;
    int to_percent;
};

void in_parallel(std::size_t jobs, int threads, ReviewWatch& watch, Stage stage,
                 const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_jobs = [&](bool reports) {
        for (std::size_t job = next++; job < jobs && !watch.cancel; job = next++) {
            if (reports) {
                watch.percent = stage.from_percent +
                                static_cast<int>((stage.to_percent - stage.from_percent) * job / jobs);
            }
            work(job);
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread) {
        others.push_back(std::async(std::launch::async, take_jobs, false));
    }
    take_jobs(true);
    for (std::future<void>& other : others) {
        other.get();
    }
}

// Small losses are mostly the engine's own noise, and one disaster should not outweigh a whole game.
int accuracy_of(std::int64_t loss, std::int64_t mistake) {
    return static_cast<int>(1000 * mistake * mistake / (mistake * mistake + loss * loss));
}

std::vector<std::size_t> suspects_in(const std::vector<Verdict>& moves, int mistake) {
    std::vector<std::size_t> suspects(moves.size());
    std::iota(suspects.begin(), suspects.end(), 0);
    std::erase_if(suspects, [&](std::size_t move) { return moves[move].loss < mistake; });
    std::ranges::stable_sort(suspects, std::greater{}, [&](std::size_t move) { return moves[move].loss; });
    suspects.resize(std::min(suspects.size(), most_suspects));
    return suspects;
}

std::vector<Moment> costliest(std::vector<Moment> suspects, int mistake) {
    // A fault that nobody can see teaches less, so it must be twice as costly to be chosen.
    std::ranges::stable_sort(suspects, std::greater{}, [](const Moment& moment) {
        return moment.verdict.loss / (moment.reason.fault == Fault::fits_queue_worse ? 2 : 1);
    });
    std::vector<Moment> named;
    for (Moment& moment : suspects) {
        const bool repeats = std::ranges::any_of(named, [&](const Moment& other) {
            return other.reason.fault == moment.reason.fault &&
                   std::max(other.move, moment.move) - std::min(other.move, moment.move) <= echo;
        });
        if (!repeats && moment.verdict.loss >= mistake && named.size() < most_moments) {
            named.push_back(std::move(moment));
        }
    }
    std::ranges::stable_sort(named, std::greater{}, [](const Moment& moment) { return moment.verdict.loss; });
    return named;
}

// Every move gets a quick look. The worst get a thorough one, so that nothing is named on a glance.
std::optional<Review> review_with(const Judge& judge, ReviewWatch& watch, int threads) {
    Review review{.unit = judge.unit, .moves = std::vector<Verdict>(judge.moves)};
    const auto look_at = [&](std::size_t move, Judge::Look look) {
        Moment moment = judge.judge(move, look, watch.cancel);
        moment.move = move;
        moment.verdict.accuracy = accuracy_of(moment.verdict.loss, judge.mistake);
        review.moves[move] = moment.verdict;
        return moment;
    };
    in_parallel(judge.moves, threads, watch, {0, quick_share},
                [&](std::size_t move) { look_at(move, Judge::Look::quick); });

    const std::vector<std::size_t> suspects = suspects_in(review.moves, judge.mistake);
    std::vector<Moment> moments(suspects.size());
    in_parallel(suspects.size(), threads, watch, {quick_share, 100},
                [&](std::size_t job) { moments[job] = look_at(suspects[job], Judge::Look::thorough); });
    if (watch.cancel) {
        return std::nullopt;
    }

    review.moments = costliest(std::move(moments), judge.mistake);
    std::int64_t sum = 0;
    for (const Verdict& verdict : review.moves) {
        sum += verdict.accuracy;
    }
    review.accuracy = static_cast<int>(sum / std::max<std::int64_t>(1, std::ssize(review.moves)));
    watch.percent = 100;
    return review;
}

using MakeJudge = Judge (*)(const game::Replay& replay, int effort);

MakeJudge judge_for(const game::Mode& mode) {
    const game::Match match(mode, 0, {});
    if (match.as<tetris::Modern>() != nullptr || match.as<tetris::Versus>() != nullptr) {
        return modern_judge;
    }
    return match.as<drops::Drops>() != nullptr ? drops_judge : nullptr;
}

} // namespace

bool can_review(const game::Mode& mode) {
    return judge_for(mode) != nullptr;
}

std::optional<Review> review(const game::Replay& replay, ReviewWatch& watch, ReviewEffort effort) {
    const MakeJudge make_judge = judge_for(*replay.mode);
    if (make_judge == nullptr) {
        throw BadInput(fmt::format("the engine cannot review a game of {}", replay.mode->name));
    }
    return review_with(make_judge(replay, effort.percent), watch, effort.threads);
}

} // namespace ochimono::engine
