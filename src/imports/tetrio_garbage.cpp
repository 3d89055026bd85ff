#include "tetrio_garbage.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/tetris/srs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace ochimono::imports::tetrio {
namespace {

constexpr int unconfirmed = std::numeric_limits<int>::max();
constexpr std::size_t most_attacks_waiting = 200; // They are searched and sorted, which must stay quick.

} // namespace

void Garbage::announce(Attack attack) {
    while (!options_->attacks_cross && !outgoing_.empty() &&
           (attack.rows > 0 || outgoing_.front().serial <= attack.seen)) {
        Attack& ours = outgoing_.front();
        const int met = ours.serial > attack.seen ? std::min(ours.rows, attack.rows) : 0;
        attack.rows -= met;
        ours.rows -= met;
        if (ours.rows == 0 || ours.serial <= attack.seen) {
            outgoing_.pop_front();
        }
    }
    if (attack.rows > 0) {
        if (waiting_.size() == most_attacks_waiting) {
            throw BadInput(fmt::format("it has more than {} attacks waiting at once", most_attacks_waiting));
        }
        waiting_.push_back({attack, unconfirmed});
        rows_waiting_ += attack.rows;
    }
}

void Garbage::confirm(std::int64_t serial, int frame) {
    const auto found =
        std::ranges::find(waiting_, serial, [](const Waiting& each) { return each.attack.serial; });
    if (found != waiting_.end()) {
        found->confirmed = frame;
    }
}

void Garbage::send(int rows, bool is_opener) {
    const bool cancels_twice = is_opener && waiting() >= sent_;
    const int left = cancel(rows);
    cancel(cancels_twice ? rows : 0);
    if (left > 0) {
        sent_ += left;
        outgoing_.push_back({.rows = left, .serial = ++attacks_sent_});
    }
}

int Garbage::cancel(int rows) {
    for (; rows > 0 && !entering_.empty(); --rows) {
        entering_.pop_front();
    }
    for (; rows > 0 && !waiting_.empty(); --rows) {
        take_row(options_->cancel_moves_hole);
    }
    return rows;
}

std::vector<int> Garbage::take_due(int frame) {
    std::ranges::stable_sort(waiting_, {}, &Waiting::confirmed);
    std::vector<int> holes;
    while (std::ssize(holes) < options_->garbage_cap && !waiting_.empty() &&
           waiting_.front().confirmed <= frame - options_->garbage_speed) {
        holes.push_back(waiting_.front().attack.column.value_or(next_hole()));
        take_row(true);
    }
    if (options_->rises_gradually) {
        entering_.insert(entering_.end(), holes.begin(), holes.end());
        holes.clear();
    }
    return holes;
}

std::optional<int> Garbage::take_entering(int frame) {
    if (entering_.empty() || frame <= paused_until_) {
        return std::nullopt;
    }
    paused_until_ = frame + options_->pause_after_row;
    const int hole = entering_.front();
    entering_.pop_front();
    return hole;
}

int Garbage::next_hole() {
    const bool moves = !hole_ || chance_.draw() < options_->change_within_attack;
    if (moves && !hole_is_fresh_) {
        hole_ = chance_.below(tetris::srs::width);
    }
    hole_is_fresh_ = false;
    return *hole_;
}

void Garbage::take_row(bool may_move_hole) {
    --rows_waiting_;
    if (--waiting_.front().attack.rows > 0) {
        return;
    }
    waiting_.pop_front();
    if (may_move_hole && chance_.draw() < options_->change_between_attacks) {
        hole_ = chance_.below(tetris::srs::width);
        hole_is_fresh_ = true;
    }
}

} // namespace ochimono::imports::tetrio
