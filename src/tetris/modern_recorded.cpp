// Modern, while it follows what happened in another game. The inputs may come from a stranger's file, so one
// that makes no sense does nothing.

#include "ochimono/tetris/modern.hpp"
#include "ochimono/tetris/srs.hpp"

#include <algorithm>

namespace ochimono::tetris {

void Modern::follow_recording(const Input& input, Tick now, Events& events) {
    if (!input.presses()) {
        if (input.action == Action::recorded) {
            leave_recording(now, events);
        }
        return;
    }
    switch (input.action) {
    case Action::place:
        place_as_recorded(input, now, events);
        break;
    case Action::exchange:
        swap_hold(now, events);
        break;
    case Action::spin:
        spin_ = static_cast<Spin>(std::min<int>(input.amount, static_cast<int>(Spin::full)));
        break;
    case Action::rise:
        if (columns().contains(input.column - 1) && std::ssize(holes_to_rise_) < srs::height) {
            holes_to_rise_.push_back(input.column - 1);
        }
        break;
    case Action::lock:
        lock_as_recorded(input.amount, now, events);
        break;
    case Action::meter:
        garbage_.receive(input.amount - garbage_.waiting(), now);
        garbage_.cancel(garbage_.waiting() - input.amount);
        break;
    case Action::points:
        well_.score += input.amount;
        break;
    case Action::top_out:
        well_.end(Status::over);
        break;
    case Action::finish:
        well_.end(Status::won);
        break;
    default:
        count_press(input.action);
    }
}

void Modern::place_as_recorded(const Input& input, Tick now, Events& events) {
    raise_recorded_rows(events);
    const Piece from = well_.piece;
    Piece piece = make_piece(srs::shapes, from.kind, {}, input.amount % 4);
    piece.anchor = {input.column - 1 - piece.leftmost_column(), input.row - 1 - piece.lowest_row()};
    if (!try_commit(well_.field, well_.piece, piece)) {
        lift_until_piece_fits();
    } else if (piece.rotation != from.rotation) {
        events.push_back({.kind = Event::Kind::turned});
    } else if (piece.anchor.x != from.anchor.x) {
        events.push_back({.kind = Event::Kind::shifted});
    }
    follow_piece(now);
}

void Modern::lock_as_recorded(int attack, Tick now, Events& events) {
    if (fits(well_.field, well_.piece)) {
        well_.hard_drop(events);
        finesse_.judge(well_.field, well_.piece);
        well_.lock(events);
    } else { // It is above our field, in a taller well.
        ++well_.pieces;
        events.push_back(
            {.kind = Event::Kind::locked, .cell = cell_of(well_.piece.kind), .cells = well_.piece.cells()});
    }
    ++tally_.pieces[index_of(well_.piece.kind)];
    score_clear(now, events, attack);
    raise_recorded_rows(events);
    can_hold_ = variation_.hold;
    spawn(queue_.take(), now, events);
}

// Only the recording says when a game is over, so rows that leave by the top end nothing here.
void Modern::raise_recorded_rows(Events& events) {
    for (const int hole : holes_to_rise_) {
        well_.field.push_row(garbage_cell, hole);
    }
    const int rows = static_cast<int>(holes_to_rise_.size());
    holes_to_rise_.clear();
    garbage_.cancel(rows);
    follow_rise({.rows = rows}, events);
}

// Other games let a piece enter higher than ours does.
void Modern::lift_until_piece_fits() {
    for (int rows = 0; rows < srs::height; ++rows) {
        if (try_move(well_.field, well_.piece, {0, rows})) {
            return;
        }
    }
}

void Modern::leave_recording(Tick now, Events& events) {
    recorded_ = false;
    auto_shift_ = AutoShift({handling_}); // Keys that were down as the round began are not this player's.
    down_held_ = false;
    holes_to_rise_.clear();
    gravity_from_ = now + 1;
    lock_delay_ = {};
    follow_piece(now);
    if (!fits(well_.field, well_.piece)) {
        top_out(events);
    }
}

} // namespace ochimono::tetris
