#include "ochimono/engine/review/review.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/review/classic_review.hpp"
#include "ochimono/engine/review/drops_review.hpp"
#include "ochimono/engine/review/modern_review.hpp"
#include "ochimono/game/match.hpp"

#include <fmt/format.h>

#include <numeric>

namespace ochimono::engine {
namespace {

constexpr std::size_t most_suspects = 12;
constexpr std::size_t first_batch = 8;
constexpr int quick_share = 70; // of the progress
constexpr std::size_t echo = 2; // moves within which the same fault again is the same mistake

constexpr int workers = 2; // The result does not depend on it.

// Small losses are mostly the engine's own noise, and one disaster should not outweigh a whole game.
int accuracy_of(std::int64_t loss, std::int64_t mistake) {
    return static_cast<int>(1000 * mistake * mistake / (mistake * mistake + loss * loss));
}

// A difference that nobody can see teaches nothing, unless it is great.
bool is_worth_naming(const Moment& moment, int mistake) {
    return moment.verdict.loss >=
           (moment.reason.fault == Fault::fits_queue_worse ? mistakes_a_blunder : 1) * mistake;
}

std::vector<std::size_t> suspects_in(const std::vector<Moment>& moves, int mistake) {
    std::vector<std::size_t> suspects(moves.size());
    std::iota(suspects.begin(), suspects.end(), 0);
    std::erase_if(suspects, [&](std::size_t move) { return !is_worth_naming(moves[move], mistake); });
    std::ranges::stable_sort(suspects, std::greater{},
                             [&](std::size_t move) { return moves[move].verdict.loss; });
    suspects.resize(std::min(suspects.size(), most_suspects));
    return suspects;
}

bool is_echo(const Moment& moment, const std::vector<Moment>& named) {
    return std::ranges::any_of(named, [&](const Moment& other) {
        return other.reason.fault == moment.reason.fault &&
               std::max(other.move, moment.move) - std::min(other.move, moment.move) <= echo;
    });
}

// A fault that has been named teaches less the next time.
int weight_of(const Moment& moment, const std::vector<Moment>& named, const Judge& judge) {
    const auto repeats = std::ranges::count(named, moment.reason.fault,
                                            [](const Moment& other) { return other.reason.fault; });
    return moment.verdict.loss >> (judge.varies_reasons ? repeats : 0);
}

std::vector<Moment> costliest(const std::vector<Moment>& moves, const std::vector<std::size_t>& among,
                              const Judge& judge) {
    std::vector<Moment> suspects;
    std::ranges::transform(among, std::back_inserter(suspects),
                           [&](std::size_t move) { return moves[move]; });
    std::vector<Moment> named;
    while (!suspects.empty() && named.size() < most_moments) {
        const auto worst = std::ranges::max_element(
            suspects, {}, [&](const Moment& moment) { return weight_of(moment, named, judge); });
        if (is_worth_naming(*worst, judge.mistake) && !is_echo(*worst, named)) {
            named.push_back(std::move(*worst));
        }
        suspects.erase(worst);
    }
    std::ranges::stable_sort(named, std::greater{}, [](const Moment& moment) { return moment.verdict.loss; });
    return named;
}

Work<Judge> judge_of(const game::Replay& replay, ReviewOptions options) {
    switch (replay.mode->judge) {
    case game::JudgeKind::modern:
        return modern_judge(replay, options);
    case game::JudgeKind::classic:
        return classic_judge(replay, options.hands);
    case game::JudgeKind::drops:
        return drops_judge(replay, options.seat, options.round);
    case game::JudgeKind::none:
        break;
    }
    throw BadInput(fmt::format("the engine cannot review a game of {}", replay.mode->name));
}

} // namespace

struct Reviewer::Batch {
    Judge judge;
    Judge::Depth depth;
    std::vector<std::size_t> moves;
    std::atomic<std::size_t> taken = 0;

    Batch(Judge with, Judge::Depth wanted, std::vector<std::size_t> chosen)
        : judge(std::move(with)), depth(wanted), moves(std::move(chosen)) {}

    static Work<std::vector<Moment>> work_on(std::shared_ptr<Batch> batch) {
        std::vector<Moment> moments;
        for (std::size_t job = batch->taken++; job < batch->moves.size(); job = batch->taken++) {
            Moment moment = co_await batch->judge.judge(batch->moves[job], batch->depth);
            moment.move = batch->moves[job];
            moment.verdict.accuracy = accuracy_of(moment.verdict.loss, batch->judge.mistake);
            moments.push_back(std::move(moment));
            co_await EndOfSlice{};
        }
        co_return moments;
    }
};

Reviewer::Reviewer(os::Executor& executor, const game::Replay& replay, ReviewOptions options)
    : executor_(&executor), judge_(executor.start(judge_of(replay, options))) {}

// Every move gets a quick look, in batches that grow, so that the first results come at once. The worst then
// get a thorough one, so that nothing is named on a glance in the end.
const Review* Reviewer::poll() {
    if (whole_ || !judge_.ready() ||
        !std::ranges::all_of(workers_, [](const auto& worker) { return worker.ready(); })) {
        return whole_ ? &review_ : nullptr;
    }
    const Judge& judge = *judge_.wait();
    if (batch_) {
        collect_batch();
        whole_ = batch_->depth == Judge::Depth::thorough;
    } else {
        review_ = {.unit = judge.unit, .mistake = judge.mistake, .caveat = judge.caveat};
    }
    const std::size_t done = review_.moves.size();
    const std::vector<std::size_t> suspects =
        whole_ ? batch_->moves : suspects_in(review_.moves, judge.mistake);
    review_.moments = costliest(review_.moves, suspects, judge);
    if (done < judge.moves) {
        std::vector<std::size_t> next(std::min(std::max(first_batch, done / 4), judge.moves - done));
        std::iota(next.begin(), next.end(), done);
        start_batch(std::move(next), Judge::Depth::quick);
    } else if (!whole_) {
        start_batch(suspects, Judge::Depth::thorough);
    }
    return whole_ ? &review_ : nullptr;
}

void Reviewer::cancel() {
    judge_ = {};
    workers_.clear();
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
    if (batch_->depth == Judge::Depth::quick) {
        return static_cast<int>(quick_share * review_.moves.size() / batch_->judge.moves);
    }
    const std::size_t count = std::max<std::size_t>(1, batch_->moves.size());
    return quick_share +
           static_cast<int>((100 - quick_share) * std::min<std::size_t>(batch_->taken, count - 1) / count);
}

void Reviewer::start_batch(std::vector<std::size_t> moves, Judge::Depth depth) {
    batch_ = std::make_shared<Batch>(*judge_.get(), depth, std::move(moves));
    workers_.clear();
    for (int worker = 0; worker < workers; ++worker) {
        workers_.push_back(executor_->start(Batch::work_on(batch_)));
    }
}

void Reviewer::collect_batch() {
    for (const auto& worker : workers_) {
        for (const Moment& moment : *worker.wait()) {
            review_.moves.resize(std::max(review_.moves.size(), moment.move + 1));
            review_.moves[moment.move] = moment;
        }
    }
    std::int64_t sum = 0;
    for (const Moment& moment : review_.moves) {
        sum += moment.verdict.accuracy;
    }
    review_.accuracy = static_cast<int>(sum / std::max<std::int64_t>(1, std::ssize(review_.moves)));
}

Review review(const game::Replay& replay, ReviewOptions options) {
    os::Executor executor;
    return Reviewer(executor, replay, options).wait();
}

} // namespace ochimono::engine
