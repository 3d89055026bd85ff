// How TETR.IO deals a piece, and what follows when it locks.

#include "tetrio_game.hpp"

#include "ochimono/tetris/srs.hpp"

#include <algorithm>
#include <cmath>

namespace ochimono::imports::tetrio {
namespace {

using tetris::Kind;

constexpr int rows_above_well = 20;

std::array<Kind, 7> shuffled_bag(Chance& chance, bool no_szo) {
    std::array bag{Kind::Z, Kind::L, Kind::O, Kind::S, Kind::I, Kind::J, Kind::T};
    for (int place = 6; place > 0; --place) {
        std::swap(bag[place], bag[chance.below(place + 1)]);
    }
    while (no_szo && (bag[0] == Kind::S || bag[0] == Kind::Z || bag[0] == Kind::O)) {
        std::ranges::rotate(bag, bag.begin() + 1);
    }
    return bag;
}

} // namespace

Simulation::Simulation(const Options& options)
    : options_(&options), board_(options.height + rows_above_well), bags_(options.seed),
      gravity_(options.gravity), multiplier_(options.multiplier), garbage_(options), scoring_(options),
      level_(options.levels.value_or(Levels{}).first) {
    raise_level(0);
    spawn(take_piece());
    show();
}

void Simulation::announce(const Attack& attack) {
    if (playing_) {
        garbage_.announce(attack);
        transcript_.meter(garbage_.waiting());
    }
}

void Simulation::lock(int garbage_frame) {
    // A hard drop has shown where it began. Any other lock is shown where it is.
    if (garbage_frame != frame_) {
        show();
    }
    const auto [lines, garbage_rows] = board_.lock(piece());
    garbage_cleared_ += garbage_rows;
    last_lock_cleared_ = lines > 0;

    const bool perfect = lines > 0 && board_.is_empty();
    const auto reward = scoring_.count({falling_.spin, lines, perfect, garbage_rows > 0}, multiplier_.value);
    int attack = 0;
    for (const int part : reward.attacks) {
        garbage_.send(part, transcript_.totals().pieces < options_->opener_pieces);
        attack += part;
    }
    if (last_lock_cleared_) {
        garbage_.pause_entering(frame_);
    }
    const std::vector<int> holes = lines == 0 ? garbage_.take_due(garbage_frame) : std::vector<int>{};
    for (const int hole : holes) {
        board_.raise(hole);
    }
    raise_level(lines);
    score_ += std::int64_t{reward.points} * level_;
    transcript_.add_points(score_ - std::exchange(score_shown_, score_));
    transcript_.lock(falling_.spin, lines, attack, holes);
    transcript_.meter(garbage_.waiting());

    can_hold_ = true;
    spawn(take_piece());
    playing_ = playing_ && (options_->goal.lines == 0 || transcript_.totals().lines < options_->goal.lines);
}

void Simulation::raise_entering_row() {
    const auto hole = playing_ ? garbage_.take_entering(frame_) : std::nullopt;
    if (!hole) {
        return;
    }
    board_.raise(*hole);
    transcript_.rise(*hole);
    if (!fits_at(falling_.y)) {
        ++falling_.y;
    }
    transcript_.place(piece());
    playing_ = fits_at(falling_.y);
}

void Simulation::raise_level(int lines) {
    if (!options_->levels) {
        return;
    }
    const Levels& levels = *options_->levels;
    const auto needed = [&] {
        return levels.lines_each.value_or(
            std::max(1, static_cast<int>(std::ceil(level_ * levels.lines_factor * 5))));
    };
    for (lines_in_level_ += lines; lines_in_level_ >= needed(); ++level_) {
        lines_in_level_ -= needed();
    }
    const double seconds_a_row =
        std::pow(std::max(0.0, levels.base - (level_ - 1) * levels.speed), level_ - 1);
    gravity_.value = 1 / (frames_a_second * std::max(seconds_a_row, 1e-9));
}

void Simulation::hold() {
    if (options_->hold && std::exchange(can_hold_, false)) {
        transcript_.exchange();
        const auto incoming = std::exchange(held_, falling_.kind);
        spawn(incoming ? *incoming : take_piece());
    }
}

// Two bags ahead, so that whoever plays on from the last position gets the pieces that would have come.
Kind Simulation::take_piece() {
    while (queue_.size() < 14) {
        for (const Kind kind : shuffled_bag(bags_, options_->no_szo && transcript_.queue().empty())) {
            queue_.push_back(kind);
            transcript_.deal(kind);
        }
    }
    const Kind first = queue_.front();
    queue_.pop_front();
    return first;
}

void Simulation::spawn(Kind kind) {
    cut_charge();
    at_wall_ = false;
    falling_ = {.kind = kind,
                .x = kind == Kind::O ? 4 : 3,
                .y = options_->height + 2.04,
                .lowest = options_->height + 2.0};
    while (!fits_at(falling_.y) && last_lock_cleared_ && options_->clutch &&
           falling_.y < options_->height + rows_above_well) {
        ++falling_.y;
        ++falling_.lowest;
    }
    playing_ = fits_at(falling_.y);
    if (playing_) {
        fall_at_once_if_heavy();
    }
}

tetris::Piece Simulation::piece_at(int x, double y, int rotation) const {
    const int box = falling_.kind == Kind::I ? 4 : falling_.kind == Kind::O ? 2 : 3;
    const int bottom = static_cast<int>(std::floor(y)) - box + 1;
    return make_piece(tetris::srs::shapes, falling_.kind, {x, bottom}, rotation);
}

bool Simulation::fits_at(double y) const {
    return board_.fits(piece_at(falling_.x, y, falling_.rotation));
}

void Simulation::show() {
    if (playing_) {
        transcript_.place(piece());
    }
}

} // namespace ochimono::imports::tetrio
