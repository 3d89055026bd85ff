#include "ochimono/tetris/classic.hpp"

#include <algorithm>

namespace ochimono::tetris {
namespace {

constexpr ShapeTable shapes = shapes_from({{
    {"..../..../####/....", "..#./..#./..#./..#.", "..../..../####/....", "..#./..#./..#./..#."},
    {"##/##", "##/##", "##/##", "##/##"},
    {".../###/.#.", ".#./##./.#.", ".#./###/...", ".#./.##/.#."},
    {".../.##/##.", ".#./.##/..#", ".../.##/##.", ".#./.##/..#"},
    {".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#."},
    {".../###/..#", ".#./.#./##.", "#../###/...", ".##/.#./.#."},
    {".../###/#..", "##./.#./.#.", "..#/###/...", ".#./.#./.##"},
}});

constexpr std::array<Point, 1> no_kicks{};
constexpr int hidden_rows = 2;
constexpr int das_after_repeat = 10;
constexpr std::array clear_points{0, 40, 100, 300, 1200};
constexpr std::int64_t highest_score = 999'999;

int entry_delay_for(const Piece& piece) {
    const int pivot_row = piece.anchor.y + 1;
    return std::min(10 + (pivot_row + 2) / 4 * 2, 18);
}

} // namespace

Classic::Classic(std::uint32_t seed, const Setup& setup, const Keys& keys, Version version)
    : version_(version), well_{.field = field_from(setup.board, 10, visible_rows + hidden_rows),
                               .level = setup.level.value_or(0)},
      queue_(TwoRollRandomiser(seed), setup.queue), buttons_(keys), first_level_(well_.level) {
    if (const auto held = held_direction(keys)) {
        das_ = static_cast<int>(std::min<std::int64_t>(clock_.frames_in(held->duration), das_charged));
    }
    Events unheard;
    spawn(unheard);
}

const ShapeTable& Classic::shape_table() {
    return shapes;
}

Piece Classic::spawned(Kind kind) {
    return make_piece(shapes, kind, {kind == Kind::I ? 3 : 4, 18});
}

int Classic::points_for(int lines) {
    return clear_points[std::min(lines, 4)];
}

Shape Classic::preview_shape(Kind kind) {
    return shapes[index_of(kind)][0];
}

int Classic::frames_a_row(int level) {
    constexpr std::array table{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3};
    if (level >= 19) {
        return level >= 29 ? 1 : 2;
    }
    return table[level];
}

int Classic::level_after(int first_level, int lines) {
    const int first_goal = std::min({10 * first_level + 10, std::max(100, 10 * first_level - 50), 200});
    return lines < first_goal ? first_level : first_level + 1 + (lines - first_goal) / 10;
}

void Classic::run_frame(Tick now, Events& events) {
    if (well_.piece_in_play) {
        shift(events);
        rotate(events);
        drop(now, events);
    } else if (clear_steps_ > 0) {
        if (clock_.frames() % 4 == 0 && --clear_steps_ == 0) {
            well_.closing_rows = 0;
        }
    } else if (--entry_delay_ == 0) {
        spawn(events);
    }
    buttons_.end_frame();
}

void Classic::shift(Events& events) {
    if (buttons_.is_down(Action::down) ||
        !(buttons_.is_down(Action::left) || buttons_.is_down(Action::right))) {
        return;
    }
    if (buttons_.is_new(Action::left) || buttons_.is_new(Action::right)) {
        das_ = 0;
    } else if (++das_ >= das_charged) {
        das_ = das_after_repeat;
    } else {
        return;
    }
    if (!well_.shift(buttons_.is_down(Action::right) ? 1 : -1, events)) {
        das_ = das_charged; // the wall charge
    }
}

void Classic::rotate(Events& events) {
    if (buttons_.is_new(Action::cw)) {
        well_.turn(shapes, Turn::cw, no_kicks, events);
    } else if (buttons_.is_new(Action::ccw)) {
        well_.turn(shapes, Turn::ccw, no_kicks, events);
    }
}

void Classic::drop(Tick now, Events& events) {
    ++fall_timer_;
    if (opening_wait_ > 0 && !buttons_.is_new(Action::down)) {
        --opening_wait_;
        return;
    }
    opening_wait_ = 0;
    const bool soft = soft_drop_steps();
    if (!soft && fall_timer_ < frames_a_row(well_.level)) {
        return;
    }
    fall_timer_ = 0;
    if (!(soft ? well_.soft_drop(events) : well_.fall())) {
        lock(now, events);
    }
}

bool Classic::soft_drop_steps() {
    if (!buttons_.is_down(Action::down) || buttons_.is_down(Action::left) ||
        buttons_.is_down(Action::right)) {
        soft_drop_frames_.reset();
    } else if (buttons_.is_new(Action::down)) {
        soft_drop_frames_ = 0;
    } else if (soft_drop_frames_) {
        return ++*soft_drop_frames_ % 2 == 0;
    }
    return false;
}

void Classic::lock(Tick now, Events& events) {
    if (!fits(well_.field, well_.piece)) {
        well_.end(Status::over);
        return;
    }
    well_.lock(events, visible_rows);
    entry_delay_ = entry_delay_for(well_.piece);
    std::int64_t points = std::max(0, soft_drop_frames_.value_or(0) / 2 - 1);
    if (Event cleared = well_.clear_rows(); cleared.rows != 0) {
        well_.set_level(level_after(first_level_, well_.lines), events);
        well_.closing_rows = cleared.rows;
        clear_steps_ = 5;
        cleared.points = std::int64_t{points_for(cleared.clear.lines)} * (well_.level + 1);
        points += cleared.points;
        events.push_back(cleared);
        burns_ = cleared.clear.lines >= 4 ? 0 : burns_ + cleared.clear.lines;
        tally_.count(cleared.clear, well_.lines, now);
    }
    well_.score += points;
    if (version_ == Version::rules_1) {
        well_.score = std::min(well_.score, highest_score);
    }
    if (well_.level > first_level_ && !transition_score_) {
        transition_score_ = well_.score;
    }
}

// A piece that appears inside the stack can still be saved by a move, so overlap is judged at the lock.
void Classic::spawn(Events& events) {
    const Kind kind = queue_.take();
    well_.spawn(spawned(kind), events);
    fall_timer_ = 0;
    soft_drop_frames_.reset();
    drought_ = kind == Kind::I ? 0 : drought_ + 1;
    ++tally_.pieces[index_of(kind)];
}

} // namespace ochimono::tetris
