#include "ochimono/engine/review/review.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/review/drops_review.hpp"
#include "ochimono/engine/review/modern_review.hpp"
#include "ochimono/game/match.hpp"

#include <fmt/format.h>

#include <numeric>

namespace ochimono::engine {
namespace {

constexpr std::size_t most_suspects = 12;
constexpr int quick_share = 70; // of the progress
constexpr std::size_t echo = 2; // moves within which the same fault again is the same mistake

constexpr int workers = 2; // The result does not depend on it.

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

bool is_echo(const Moment& moment, const std::vector<Moment>& named) {
    return std::ranges::any_of(named, [&](const Moment& other) {
        return other.reason.fault == moment.reason.fault &&
               std::max(other.move, moment.move) - std::min(other.move, moment.move) <= echo;
    });
}

// A fault that nobody can see teaches less, and so does one that has been named. Each halves the weight.
int weight_of(const Moment& moment, const std::vector<Moment>& named, const Judge& judge) {
    const Fault fault = moment.reason.fault;
    const auto repeats =
        std::ranges::count(named, fault, [](const Moment& other) { return other.reason.fault; });
    return moment.verdict.loss >>
           ((fault == Fault::fits_queue_worse ? 1 : 0) + (judge.varies_reasons ? repeats : 0));
}

std::vector<Moment> costliest(std::vector<Moment> suspects, const Judge& judge) {
    std::vector<Moment> named;
    while (!suspects.empty() && named.size() < most_moments) {
        const auto worst = std::ranges::max_element(
            suspects, {}, [&](const Moment& moment) { return weight_of(moment, named, judge); });
        if (worst->verdict.loss >= judge.mistake && !is_echo(*worst, named)) {
            named.push_back(std::move(*worst));
        }
        suspects.erase(worst);
    }
    std::ranges::stable_sort(named, std::greater{}, [](const Moment& moment) { return moment.verdict.loss; });
    return named;
}

} // namespace

struct Reviewer::Batch {
    Judge judge;
    Judge::Look look;
    std::vector<std::size_t> moves;
    std::atomic<std::size_t> taken = 0;

    Batch(Judge with, Judge::Look depth, std::vector<std::size_t> chosen)
        : judge(std::move(with)), look(depth), moves(std::move(chosen)) {}

    static Work<std::vector<Moment>> work_on(std::shared_ptr<Batch> batch) {
        std::vector<Moment> moments;
        for (std::size_t job = batch->taken++; job < batch->moves.size(); job = batch->taken++) {
            Moment moment = co_await batch->judge.judge(batch->moves[job], batch->look);
            moment.move = batch->moves[job];
            moment.verdict.accuracy = accuracy_of(moment.verdict.loss, batch->judge.mistake);
            moments.push_back(std::move(moment));
            co_await EndOfSlice{};
        }
        co_return moments;
    }
};

Reviewer::Reviewer(os::Executor& executor, const game::Replay& replay, ReviewOptions options)
    : executor_(&executor) {
    if (replay.mode->judge == game::Judge::none) {
        throw BadInput(fmt::format("the engine cannot review a game of {}", replay.mode->name));
    }
    judge_ = executor.start(replay.mode->judge == game::Judge::modern ? modern_judge(replay, options)
                                                                      : drops_judge(replay, options.seat));
}

// Every move gets a quick look. The worst get a thorough one, so that nothing is named on a glance.
const Review* Reviewer::poll() {
    if (whole_ || !judge_.ready() ||
        !std::ranges::all_of(workers_, [](const auto& worker) { return worker.ready(); })) {
        return whole_ ? &review_ : nullptr;
    }
    const Judge& judge = *judge_.wait();
    if (!batch_) {
        review_ = {.unit = judge.unit, .moves = std::vector<Verdict>(judge.moves)};
        std::vector<std::size_t> all(judge.moves);
        std::iota(all.begin(), all.end(), 0);
        start_batch(std::move(all), Judge::Look::quick);
    } else if (batch_->look == Judge::Look::quick) {
        collect_batch();
        start_batch(suspects_in(review_.moves, judge.mistake), Judge::Look::thorough);
    } else {
        review_.moments = costliest(collect_batch(), judge);
        std::int64_t sum = 0;
        for (const Verdict& verdict : review_.moves) {
            sum += verdict.accuracy;
        }
        review_.accuracy = static_cast<int>(sum / std::max<std::int64_t>(1, std::ssize(review_.moves)));
        whole_ = true;
    }
    return whole_ ? &review_ : nullptr;
}

const Review& Reviewer::wait() {
    for (judge_.wait(); poll() == nullptr;) {
        for (const auto& worker : workers_) {
            worker.wait();
        }
    }
    return review_;
}

int Reviewer::percent() const {
    if (!batch_ || whole_) {
        return whole_ ? 100 : 0;
    }
    const std::size_t count = std::max<std::size_t>(1, batch_->moves.size());
    const auto share = static_cast<int>(100 * std::min<std::size_t>(batch_->taken, count - 1) / count);
    return batch_->look == Judge::Look::quick ? share * quick_share / 100
                                              : quick_share + share * (100 - quick_share) / 100;
}

void Reviewer::start_batch(std::vector<std::size_t> moves, Judge::Look look) {
    batch_ = std::make_shared<Batch>(*judge_.get(), look, std::move(moves));
    workers_.clear();
    for (int worker = 0; worker < workers; ++worker) {
        workers_.push_back(executor_->start(Batch::work_on(batch_)));
    }
}

// Notes the verdicts, and gives the moments in the order of the batch, whichever worker had each.
std::vector<Moment> Reviewer::collect_batch() {
    std::vector<const Moment*> by_move(review_.moves.size());
    for (const auto& worker : workers_) {
        for (const Moment& moment : *worker.wait()) {
            review_.moves[moment.move] = moment.verdict;
            by_move[moment.move] = &moment;
        }
    }
    std::vector<Moment> moments;
    moments.reserve(batch_->moves.size());
    for (const std::size_t move : batch_->moves) {
        moments.push_back(*by_move[move]);
    }
    return moments;
}

Review review(const game::Replay& replay, ReviewOptions options) {
    os::Executor executor;
    return Reviewer(executor, replay, options).wait();
}

} // namespace ochimono::engine
