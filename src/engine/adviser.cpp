#include "ochimono/engine/adviser.hpp"

#include "ochimono/engine/perfect_clear.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

std::vector<Move> best_move(const Position& position, Aim aim, const std::atomic<bool>* cancel) {
    const Thought thought = think(position, aim, full_strength, cancel);
    return thought.choices.empty() ? std::vector<Move>{} : std::vector{thought.choices.front().move};
}

/// Whether `now` is `expected` with more of the queue in sight.
bool continues(const Position& now, const Position& expected) {
    return now.board == expected.board && now.hold == expected.hold &&
           std::ranges::mismatch(expected.queue, now.queue).in1 == expected.queue.end();
}

} // namespace

void Adviser::ask(Question question, const Position& position) {
    cancel_ = true;
    answer_ = {};
    cancel_ = false;
    question_ = question;
    position_ = position;
    plan_.clear();
    if (question == Question::best_move) {
        answer_ = std::async(std::launch::async, best_move, position, aim_, &cancel_);
    } else if (question == Question::perfect_clear) {
        answer_ = std::async(std::launch::async, find_perfect_clear, position, &cancel_);
    }
}

void Adviser::follow(const Position& position) {
    if (thinking() && answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        plan_ = answer_.get();
    }
    if (position != position_ && !advance_plan(position)) {
        const bool lapses = question_ == Question::best_move && position.board != position_.board;
        ask(lapses ? Question::none : question_, position);
    }
    position_ = position;
}

bool Adviser::advance_plan(const Position& now) {
    if (plan_.empty()) {
        return false;
    }
    if (plan_.front().hold && !now.can_hold && now.board == position_.board) {
        plan_.front().hold = false;
        return true;
    }
    Position expected = position_;
    expected.play(plan_.front());
    plan_.erase(plan_.begin());
    return !plan_.empty() && now.can_hold && continues(now, expected);
}

} // namespace ochimono::engine
