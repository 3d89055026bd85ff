// How time passes in TETR.IO, and how its keys and its gravity move the piece.

#include "ochimono/tetris/srs.hpp"
#include "tetrio_game.hpp"

#include <algorithm>
#include <cmath>

namespace ochimono::imports::tetrio {
namespace {

constexpr int turns_allowed_beyond_resets = 15;

Spin other_spin(tetris::OtherSpins rule) {
    return rule == tetris::OtherSpins::none   ? Spin::none
           : rule == tetris::OtherSpins::full ? Spin::full
                                              : Spin::mini;
}

bool is_whole(double number) {
    return number == std::floor(number);
}

} // namespace

void Simulation::run_to(int frame) {
    while (frame_ < frame) {
        ++frame_;
        set_clock(frame_);
        raise_entering_row();
        pass(1 - std::exchange(subframe_, 0));
        gravity_.after_frame(frame_);
        multiplier_.after_frame(frame_);
    }
}

void Simulation::pass_to(double subframe) {
    if (subframe > subframe_) {
        set_clock(frame_ + subframe);
        pass(subframe - std::exchange(subframe_, subframe));
    }
}

void Simulation::set_clock(double frames) {
    if (playing_) {
        transcript_.advance_to(std::llround(frames * one_second / frames_a_second));
    }
}

void Simulation::pass(double time) {
    if (playing_) {
        auto_shift(time);
        fall(time);
        show();
    }
}

void Simulation::press(Action key, double subframe, bool hoisted) {
    pass_to(subframe);
    if (!playing_) {
        return;
    }
    transcript_.key(key, Edge::press);
    switch (key) {
    case Action::left:
    case Action::right:
        start_shift(key == Action::left ? -1 : 1, hoisted);
        break;
    case Action::down:
        soft_drop_ = true;
        break;
    case Action::hard:
        hard_drop();
        break;
    case Action::hold:
        hold();
        break;
    default:
        turn(key == Action::cw    ? tetris::Turn::cw
             : key == Action::ccw ? tetris::Turn::ccw
                                  : tetris::Turn::half);
    }
    show();
}

void Simulation::release(Action key, double subframe) {
    pass_to(subframe);
    if (playing_) {
        transcript_.key(key, Edge::release);
    }
    if (key == Action::left || key == Action::right) {
        stop_shift(key == Action::left ? -1 : 1);
    } else if (key == Action::down) {
        soft_drop_ = false;
    }
}

void Simulation::start_shift(int way, bool hoisted) {
    const Handling& handling = options_->handling;
    direction(way) = {true, hoisted ? handling.das - handling.dcd : 0, handling.arr};
    way_ = way;
    shift();
}

void Simulation::stop_shift(int way) {
    direction(way).held = false;
    direction(way).charge = 0;
    Direction& other = direction(-way);
    way_ = other.held ? -way : way_;
    if (options_->handling.cancel) {
        other.charge = 0;
        other.timer = options_->handling.arr;
    }
}

void Simulation::auto_shift(double time) {
    const Handling& handling = options_->handling;
    Direction& key = direction(way_);
    if (!key.held) {
        return;
    }
    const double over = std::max(0.0, time - std::max(0.0, handling.das - key.charge));
    key.charge = std::min(key.charge + time, handling.das);
    if (key.charge < handling.das) {
        return;
    }
    key.timer += over;
    const double repeats = handling.arr == 0 ? tetris::srs::width : std::floor(key.timer / handling.arr);
    key.timer -= repeats * handling.arr;
    for (int done = 0; done < repeats && shift(); ++done) {
    }
}

bool Simulation::shift() {
    at_wall_ = !board_.fits(piece_at(falling_.x + way_, falling_.y, falling_.rotation));
    if (!at_wall_) {
        falling_.x += way_;
        falling_.spin = Spin::none;
        spend_reset();
        fall_at_once_if_heavy();
    }
    return !at_wall_;
}

void Simulation::cut_charge() {
    const Handling& handling = options_->handling;
    if (at_wall_ && handling.dcd != 0) {
        for (Direction& key : directions_) {
            key.charge = std::min(key.charge, handling.das - handling.dcd);
            key.timer = handling.arr;
        }
    }
}

void Simulation::spend_reset() {
    falling_.resets = std::min(falling_.resets + 1, 31);
    falling_.lock_timer = falling_.resets < options_->lock_resets ? 0 : falling_.lock_timer;
}

void Simulation::turn(tetris::Turn turn) {
    if (turn == tetris::Turn::half && !options_->half_turn) {
        return;
    }
    const int rotation = rotation_after(falling_.rotation, turn);
    const bool is_stalling = falling_.all_turns > options_->lock_resets + turns_allowed_beyond_resets;
    const double kicked_from = is_stalling ? falling_.y : std::ceil(falling_.y) - 0.1;
    const auto kicks =
        tetris::srs::kicks_for(tetris::Kicks::srs_plus, falling_.kind, falling_.rotation, turn).tests();
    for (int kick = 0; kick < std::ssize(kicks); ++kick) {
        const double y = kick == 0 ? falling_.y : kicked_from + kicks[kick].y;
        if (board_.fits(piece_at(falling_.x + kicks[kick].x, y, rotation))) {
            falling_.x += kicks[kick].x;
            falling_.y = y;
            falling_.rotation = rotation;
            falling_.turns = std::min(falling_.turns + 1, 63);
            ++falling_.all_turns;
            falling_.spin = spin_after(turn, kicks[kick]);
            spend_reset();
            cut_charge();
            return;
        }
    }
}

Spin Simulation::spin_after(tetris::Turn turn, Point kick) const {
    const tetris::Piece turned = piece();
    const auto can_move = [&](Point way) { return board_.fits(moved(turned, way)); };
    const bool is_immobile =
        std::ranges::none_of(std::array<Point, 4>{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}}, can_move);
    if (turned.kind != tetris::Kind::T) {
        return is_immobile ? other_spin(options_->other_spins) : Spin::none;
    }
    // Clockwise from the top left, so that corners r and r + 1 lie beside the tip in rotation r.
    const auto solid = [&](int corner) {
        constexpr std::array<Point, 4> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
        return board_.is_free(turned.anchor + corners[(turned.rotation + corner) % 4]) ? 0 : 1;
    };
    if (can_move({0, -1}) || solid(0) + solid(1) + solid(2) + solid(3) < 3) {
        return is_immobile && options_->immobile_t ? Spin::mini : Spin::none;
    }
    const bool took_deep_kick = turn != tetris::Turn::half && kick.x != 0 && kick.y == -2;
    return solid(0) + solid(1) == 2 || took_deep_kick ? Spin::full : Spin::mini;
}

void Simulation::fall(double time) {
    const Handling& handling = options_->handling;
    safe_lock_ = std::max(0, safe_lock_ - 1);
    double rows = gravity_.value * time;
    if (soft_drop_) {
        rows = handling.sdf == Handling::instant_soft_drop
                   ? 400 * time
                   : std::max(rows * handling.sdf, 0.05 * handling.sdf);
    }
    const bool is_forced = falling_.resets >= options_->lock_resets && !fits_at(falling_.y - 1);
    rows = is_forced ? 20 : rows;
    rows += 0.5 * time * std::max(0, falling_.turns - options_->lock_resets - turns_allowed_beyond_resets);
    for (int done = 0; done < rows; ++done) {
        const double from = std::floor(falling_.y);
        if (!step_down(std::min(rows - done, 1.0))) {
            falling_.lock_timer += time;
            if (falling_.lock_timer > options_->lock_time || is_forced ||
                falling_.resets >= options_->lock_resets) {
                safe_lock_ = handling.safe_lock ? 7 : 0;
                lock(frame_ - 1);
            }
            return;
        }
        score_ += soft_drop_ && falling_.y < from ? 1 : 0;
    }
}

// A height is never left whole, so that it is always inside one row.
bool Simulation::step_down(double rows) {
    constexpr double millionth = 0.000001;
    const double rounded = std::round((falling_.y - rows) * 1e6) / 1e6;
    const double to = is_whole(rounded) ? rounded - millionth : rounded;
    const double below = falling_.y - 1;
    if (!fits_at(to) || !fits_at(is_whole(below) ? below + 2 * millionth : below)) {
        return false;
    }
    falling_.y = to;
    falling_.spin = Spin::none;
    if (to < falling_.lowest) {
        falling_.lowest = std::floor(to);
        falling_.resets = 0;
        falling_.turns = 0;
    }
    return true;
}

void Simulation::fall_at_once_if_heavy() {
    const Handling& handling = options_->handling;
    const bool by_key = soft_drop_ && handling.may_20g &&
                        (handling.sdf == Handling::instant_soft_drop || gravity_.value * handling.sdf > 20);
    const bool by_gravity = gravity_.value > 20 && options_->gravity_may_20g;
    while ((by_key || by_gravity) && step_down(1)) {
        score_ += soft_drop_ ? 1 : 0;
    }
}

void Simulation::hard_drop() {
    if (safe_lock_ > 0) {
        return;
    }
    show();
    while (step_down(1)) {
        score_ += 2;
    }
    lock(frame_);
}

} // namespace ochimono::imports::tetrio
