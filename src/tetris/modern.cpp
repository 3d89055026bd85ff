#include "ochimono/tetris/modern.hpp"

#include "ochimono/tetris/srs.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace ochimono::tetris {
namespace {

constexpr int most_dig_rows_shown = 10;
constexpr Tick levels_rise_from = 2 * one_minute;
constexpr Tick time_a_level = 15 * one_second;

} // namespace

Modern::Modern(std::uint32_t seed, const Setup& setup, const Keys& keys, const Goal& goal, Version version)
    : version_(version), goal_(goal), variation_(setup.variation()), handling_(keys.handling),
      well_{.field = field_from(setup.board, srs::width, srs::height),
            .level = goal.levels == Goal::Levels::by_lines ? setup.level.value_or(1) : 1},
      first_level_(well_.level), queue_({variation_.dealing, seed}, setup.queue), hold_(setup.hold),
      can_hold_(variation_.hold), auto_shift_(keys),
      down_held_(std::ranges::count(keys.held, Action::down, &Held::action) > 0),
      garbage_(seed, columns(), variation_.messy), floor_(seed, variation_),
      recorded_(goal.imported && std::ranges::count(keys.held, Action::recorded, &Held::action) > 0) {
    prepare_field();
    Events unheard;
    if (!recorded_) {
        raise_garbage(0, unheard);
    } else if (goal.garbage_rows > 0) { // A recording has its first rows as its board.
        rows_to_dig_ = well_.field.stack_height();
    }
    if (status() == Status::playing) {
        spawn(queue_.take(), 0, unheard);
    }
    repeats_from_ = 0;
}

void Modern::apply(const Input& input, Tick now, Events& events) {
    if (recorded_) {
        follow_recording(input, now, events);
        return;
    }
    auto_shift_.apply(input, now);
    if (input.presses() && input.action < Action::recorded) {
        press(input.action, now, events);
    }
    if (input.action == Action::down && input.releases()) {
        down_held_ = false;
    }
}

void Modern::tick(Tick now, Events& events) {
    if (recorded_) {
        return;
    }
    if (goal_.time > 0 && now >= goal_.time) {
        well_.end(Status::won);
        return;
    }
    if (goal_.levels == Goal::Levels::by_time && now >= levels_rise_from) {
        well_.set_level(2 + static_cast<int>((now - levels_rise_from) / time_a_level), events);
    }
    if (floor_.is_due(now)) {
        raise_floor(now, events);
        if (status() != Status::playing) {
            return;
        }
    }
    if (handling_.drop_first) {
        drop_instantly(now, events);
    }
    // A slide to the wall in one tick is one move, so it costs one reset.
    if (now >= repeats_from_ &&
        auto_shift_.repeat(now, [&](int direction) { return slide(direction, now, events); })) {
        follow_move(now);
    }
    run_gravity(now, events);
    if (lock_time() > 0 && lock_delay_.expired(now, lock_time())) {
        hard_drops_from_ = now + handling_.safe_lock;
        lock(now, events);
    }
}

int Modern::gravity() const {
    const int first = variation_.gravity.value_or(goal_.relaxed ? 0 : 1);
    return first > 0 ? first + well_.level - 1 : 0;
}

Tick Modern::lock_time() const {
    return variation_.lock_delay.value_or(goal_.relaxed ? 0 : LockDelay::grace);
}

RowSet Modern::garbage_among(RowSet rows) const {
    RowSet garbage = 0;
    for (; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        int grey = 0;
        for (const int x : columns().all()) {
            grey += well_.field.at({x, y}) == garbage_cell ? 1 : 0;
        }
        garbage |= grey >= columns().count - 1 ? RowSet{1} << y : 0;
    }
    return garbage;
}

int Modern::take_outgoing() {
    return std::exchange(outgoing_, 0);
}

int Modern::microseconds_a_row(int level) {
    // (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds
    constexpr std::array table{1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
                               42976,   28218,  18153,  11439,  7059,   4264,   2520,   1457,   824,   455};
    return table[std::min(level, 20) - 1];
}

void Modern::count_press(Action action) {
    tally_.keys += action == Action::finish ? 0 : 1;
    if (action != Action::flip || kicks() == Kicks::srs_plus) {
        finesse_.count(action, lock_delay_.resting());
    }
}

void Modern::press(Action action, Tick now, Events& events) {
    count_press(action);
    switch (action) {
    case Action::left:
    case Action::right:
        if (slide(direction_of(action), now, events)) {
            follow_move(now);
        }
        break;
    case Action::cw:
        turn(Turn::cw, now, events);
        break;
    case Action::ccw:
        turn(Turn::ccw, now, events);
        break;
    case Action::flip:
        turn(Turn::half, now, events);
        break;
    case Action::down:
        start_soft_drop(now, events);
        break;
    case Action::hard:
        if (now < hard_drops_from_) {
            break;
        }
        if (const int rows = well_.hard_drop(events); rows > 0) {
            well_.score += std::int64_t{2} * rows;
            spin_ = Spin::none;
        }
        lock(now, events);
        break;
    case Action::hold:
        swap_hold(now, events);
        break;
    case Action::finish:
        if (goal_.relaxed && goal_.lines == 0) {
            well_.end(Status::won);
        }
        break;
    default:
        break;
    }
}

bool Modern::slide(int direction, Tick now, Events& events) {
    if (!well_.shift(direction, events)) {
        return false;
    }
    spin_ = Spin::none;
    if (handling_.drop_first) {
        follow_piece(now);
        drop_instantly(now, events);
    }
    return true;
}

void Modern::turn(Turn turn, Tick now, Events& events) {
    const auto tests = srs::kicks_for(kicks(), well_.piece.kind, well_.piece.rotation, turn).tests();
    if (const auto kick = well_.turn(srs::shapes, turn, tests, events)) {
        spin_ = srs::spin_after_turn(well_.field, well_.piece, turn, *kick, variation_.other_spins);
        follow_move(now);
    }
}

void Modern::swap_hold(Tick now, Events& events) {
    if (!can_hold_) {
        return;
    }
    can_hold_ = false;
    events.push_back({.kind = Event::Kind::held});
    const auto incoming = std::exchange(hold_, well_.piece.kind);
    spawn(incoming ? *incoming : queue_.take(), now, events);
}

void Modern::start_soft_drop(Tick now, Events& events) {
    down_held_ = true;
    gravity_from_ = now + 1;
    fall_progress_ = 0;
    while (fall(now, events) && handling_.sdf == 0) {
    }
}

bool Modern::fall(Tick now, Events& events) {
    if (lock_delay_.resting()) {
        return false;
    }
    if (down_held_) {
        well_.soft_drop(events);
        ++well_.score;
    } else {
        well_.fall();
    }
    spin_ = Spin::none;
    follow_piece(now);
    return true;
}

void Modern::drop_instantly(Tick now, Events& events) {
    while (down_held_ && handling_.sdf == 0 && fall(now, events)) {
    }
}

void Modern::run_gravity(Tick now, Events& events) {
    drop_instantly(now, events);
    if (lock_delay_.resting() || now < gravity_from_ || (gravity() == 0 && !down_held_)) {
        fall_progress_ = 0;
        return;
    }
    fall_progress_ += 1000 * (down_held_ ? handling_.sdf : 1);
    const int row_time = microseconds_a_row(std::max(1, gravity()));
    while (fall_progress_ >= row_time && fall(now, events)) {
        fall_progress_ -= row_time;
    }
}

void Modern::follow_piece(Tick now) {
    lock_delay_.follow(well_.piece.lowest_row(), is_resting(well_.field, well_.piece), now);
}

void Modern::follow_move(Tick now) {
    lock_delay_.spend_reset();
    follow_piece(now);
}

// An empty well of four gets the three cells that a combo needs to go on.
void Modern::prepare_field() {
    if (version_ >= Version::rules_3) {
        well_.field = well_.field.narrowed(variation_.columns);
    }
    if (variation_.columns == 4 && well_.field.stack_height() == 0) {
        for (const Point cell : {Point{0, 0}, Point{1, 0}, Point{0, 1}}) {
            well_.field.set(cell + Point{columns().first(), 0}, garbage_cell);
        }
    }
    mend_low_walls();
}

void Modern::spawn(Kind kind, Tick now, Events& events) {
    const bool has_room = well_.spawn(srs::spawned(kind), events);
    if (recorded_) {
        lift_until_piece_fits();
    } else if (!has_room) {
        top_out(events);
    }
    if (status() != Status::playing) {
        return;
    }
    well_.fall();
    spin_ = Spin::none;
    repeats_from_ = now + handling_.dcd;
    gravity_from_ = now + 1;
    fall_progress_ = 0;
    lock_delay_ = {};
    finesse_.start_piece();
    follow_piece(now);
}

void Modern::lock(Tick now, Events& events) {
    finesse_.judge(well_.field, well_.piece);
    if (goal_.strict_finesse && finesse_.waste()) {
        events.push_back({.kind = Event::Kind::refused});
        spawn(well_.piece.kind, now, events);
        return;
    }
    well_.lock(events);
    ++tally_.pieces[index_of(well_.piece.kind)];
    if (locks_out()) {
        top_out(events);
    } else {
        score_clear(now, events);
        if (goal_reached()) {
            well_.end(Status::won);
        } else {
            raise_garbage(now, events);
        }
    }
    if (status() == Status::playing) {
        can_hold_ = variation_.hold;
        spawn(queue_.take(), now, events);
    }
}

bool Modern::locks_out() const {
    return well_.piece.lowest_row() >= visible_rows &&
           (version_ == Version::rules_1 || well_.field.full_rows() == 0);
}

void Modern::score_clear(Tick now, Events& events, std::optional<int> recorded_attack) {
    const int garbage_rows = std::popcount(garbage_among(well_.field.full_rows()));
    const ClearRules rules = variation_.clear_rules();
    Event cleared = well_.clear_rows();
    mend_low_walls();
    last_clear_ = streaks_.count(spin_, cleared.clear.lines, cleared.clear.perfect, rules, garbage_rows > 0);
    if (last_clear_ == Clear{}) {
        return;
    }
    cleared.cell = cell_of(well_.piece.kind);
    cleared.clear = last_clear_;
    cleared.points = recorded_attack ? 0 : std::int64_t{points_for(last_clear_, rules)} * well_.level;
    cleared.count = recorded_attack.value_or(attack_for(last_clear_, rules));
    events.push_back(cleared);

    well_.score += cleared.points;
    attack_ += cleared.count;
    send(cleared.count, now);
    spins_ += last_clear_.spin != Spin::none && last_clear_.lines > 0 ? 1 : 0;
    best_combo_ = std::max(best_combo_, last_clear_.combo);

    const int dug = std::popcount(cleared.rows & ((RowSet{1} << rows_to_dig_) - 1));
    rows_dug_ = std::min(rows_dug_ + dug, goal_.garbage_rows);
    rows_to_dig_ -= dug;
    tally_.garbage_cleared += garbage_rows;
    tally_.count(last_clear_, goal_.garbage_rows > 0 ? rows_dug_ : well_.lines, now);
    if (goal_.levels == Goal::Levels::by_lines) {
        well_.set_level(first_level_ + well_.lines / 10, events);
    }
}

void Modern::send(int rows, Tick now) {
    const int left_over = garbage_.cancel(rows);
    if (recorded_) { // The other side's recording has what reached it.
        return;
    }
    outgoing_ += left_over;
    garbage_.receive(left_over * variation_.backfire / 100, now);
}

// This garbage rises only between pieces, so it can never push the falling one into the stack.
void Modern::raise_garbage(Tick now, Events& events) {
    if (last_clear_.lines == 0) {
        follow_rise(garbage_.admit(well_.field, now), events);
    }
    if (goal_.garbage_rows > 0 && status() == Status::playing) {
        const int wanted = std::min(most_dig_rows_shown, goal_.garbage_rows - rows_dug_);
        follow_rise(garbage_.add_ragged(well_.field, wanted - rows_to_dig_), events);
    }
}

// The floor does not wait for a lock, so it carries the piece up if they meet.
void Modern::raise_floor(Tick now, Events& events) {
    follow_rise(floor_.rise(well_.field), events);
    if (status() != Status::playing) {
        return;
    }
    if (fits(well_.field, well_.piece)) {
        spin_ = Spin::none;
    } else if (!try_move(well_.field, well_.piece, {0, 1})) {
        top_out(events);
        well_.piece = srs::spawned(well_.piece.kind);
    }
    follow_piece(now);
}

void Modern::follow_rise(Garbage::Rise rise, Events& events) {
    if (rise.rows == 0) {
        return;
    }
    events.push_back({.kind = Event::Kind::garbage_rose, .count = rise.rows});
    rows_to_dig_ += goal_.garbage_rows > 0 ? rise.rows : 0;
    mend_low_walls();
    if (rise.overflowed) {
        top_out(events);
    }
}

void Modern::top_out(Events& events) {
    if (!goal_.relaxed) {
        well_.end(Status::over);
        return;
    }
    well_.field.clear();
    prepare_field();
    streaks_ = {};
    events.push_back({.kind = Event::Kind::field_emptied});
}

bool Modern::goal_reached() const {
    return (goal_.lines > 0 && well_.lines >= goal_.lines) ||
           (goal_.garbage_rows > 0 && rows_dug_ >= goal_.garbage_rows);
}

} // namespace ochimono::tetris
