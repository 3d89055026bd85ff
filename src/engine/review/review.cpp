#include "ochimono/engine/review/review.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/review/classic_review.hpp"
#include "ochimono/engine/review/drops_review.hpp"
#include "ochimono/engine/review/modern_review.hpp"
#include "ochimono/game/match.hpp"

#include <fmt/format.h>

namespace ochimono::engine {
namespace {

constexpr std::size_t most_suspects = 12;
constexpr std::size_t first_batch = 4;
constexpr std::size_t longest_batch = 32;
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

std::vector<const Moment*> suspects_in(const std::vector<Moment>& moves, int mistake) {
    std::vector<const Moment*> suspects;
    for (const Moment& moment : moves) {
        if (is_worth_naming(moment, mistake)) {
            suspects.push_back(&moment);
        }
    }
    std::ranges::stable_sort(suspects, std::greater{},
                             [](const Moment* moment) { return moment->verdict.loss; });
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

std::vector<Moment> costliest(const std::vector<Moment>& moves, const Judge& judge) {
    std::vector<const Moment*> suspects = suspects_in(moves, judge.mistake);
    std::vector<Moment> named;
    while (!suspects.empty() && named.size() < most_moments) {
        const auto worst = std::ranges::max_element(
            suspects, {}, [&](const Moment* moment) { return weight_of(*moment, named, judge); });
        if (!is_echo(**worst, named)) {
            named.push_back(**worst);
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
    std::atomic<std::size_t> next;
    std::size_t end;

    Batch(Judge with, std::size_t from, std::size_t to) : judge(std::move(with)), next(from), end(to) {}

    static Work<std::vector<Moment>> work_on(std::shared_ptr<Batch> batch) {
        std::vector<Moment> moments;
        for (std::size_t move = batch->next++; move < batch->end; move = batch->next++) {
            Moment moment = co_await batch->judge.judge(move);
            moment.move = move;
            moment.verdict.accuracy = accuracy_of(moment.verdict.loss, batch->judge.mistake);
            moments.push_back(std::move(moment));
            co_await EndOfSlice{};
        }
        co_return moments;
    }
};

Reviewer::Reviewer(os::Executor& executor, const game::Replay& replay, ReviewOptions options)
    : executor_(&executor), judge_(executor.start(judge_of(replay, options))) {}

// The batches grow, so that the first results come at once.
const Review* Reviewer::poll() {
    if (whole_ || !judge_.ready() ||
        !std::ranges::all_of(workers_, [](const auto& worker) { return worker.ready(); })) {
        return whole_ ? &review_ : nullptr;
    }
    const Judge& judge = *judge_.wait();
    if (batch_) {
        collect_batch();
    } else {
        review_ = {.unit = judge.unit, .mistake = judge.mistake};
    }
    const std::size_t done = review_.moves.size();
    review_.moments = costliest(review_.moves, judge);
    whole_ = done == judge.moves;
    if (!whole_) {
        start_batch(done, std::min(done + std::clamp(done / 2, first_batch, longest_batch), judge.moves));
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
    return static_cast<int>(100 * review_.moves.size() / batch_->judge.moves);
}

void Reviewer::start_batch(std::size_t first, std::size_t end) {
    batch_ = std::make_shared<Batch>(*judge_.get(), first, end);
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
    std::int64_t judged = 0;
    for (const Moment& moment : review_.moves) {
        sum += moment.unjudged ? 0 : moment.verdict.accuracy;
        judged += moment.unjudged ? 0 : 1;
    }
    review_.accuracy = static_cast<int>(sum / std::max<std::int64_t>(1, judged));
}

Review review(const game::Replay& replay, ReviewOptions options) {
    os::Executor executor;
    return Reviewer(executor, replay, options).wait();
}

} // namespace ochimono::engine
