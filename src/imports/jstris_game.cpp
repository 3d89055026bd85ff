#include "jstris_game.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/tetris/srs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace ochimono::imports::jstris {
namespace {

using tetris::Kind;
namespace srs = tetris::srs;

constexpr int rows_kept = tetris::visible_rows + 1;
constexpr Tick one_frame = 17;

} // namespace

Simulation::Simulation(const Options& options, std::span<const Step>& steps)
    : options_(options), chance_(options.seed), field_(srs::width, srs::height) {
    deal(options.opening);
    spawn(take_piece());
    raise_following(steps);
    transcript_.place(piece_);
}

void Simulation::play(std::span<const Step>& steps) {
    const Step step = steps.front();
    steps = steps.subspan(1);
    transcript_.advance_to(step.time);
    using enum Step::Kind;
    switch (step.kind) {
    case left:
    case right:
        transcript_.key(step.kind == left ? Action::left : Action::right, Edge::tap);
        move({step.kind == left ? -1 : 1, 0}, 1); // A tap is recorded even if it is blocked.
        break;
    case left_wall: // This and a repeat come of a key whose press has been counted.
    case right_wall:
        move({step.kind == left_wall ? -1 : 1, 0}, srs::width);
        break;
    case repeat:
        move({step.way, 0}, 1);
        break;
    case ccw:
        turn(Action::ccw, tetris::Turn::ccw);
        break;
    case cw:
        turn(Action::cw, tetris::Turn::cw);
        break;
    case half_turn:
        turn(Action::flip, tetris::Turn::half);
        break;
    case lock:
        drop_and_lock(steps);
        break;
    case toggle_soft_drop:
        soft_drop_ = !soft_drop_;
        transcript_.key(Action::down, soft_drop_ ? Edge::press : Edge::release);
        break;
    case fall:
        move({0, -1}, soft_drop_ ? options_.soft_drop_rows : 1);
        break;
    case hold:
        swap_hold();
        break;
    case garbage:
        raise(step);
        for (int row = 0; row < step.rows; ++row) {
            transcript_.rise(step.hole);
        }
        break;
    case meter:
        transcript_.meter(step.rows);
        break;
    default:
        break;
    }
    transcript_.place(piece_);
}

bool Simulation::reached_goal() const {
    const tetris::Goal& goal = options_.goal;
    return (goal.lines > 0 && transcript_.totals().lines >= goal.lines) ||
           (goal.garbage_rows > 0 && rows_dug_ >= goal.garbage_rows);
}

void Simulation::require(bool is_possible) const {
    if (!is_possible) {
        throw BadInput(
            fmt::format("piece {} makes a move that is not possible", transcript_.totals().pieces + 1));
    }
}

/// Gives the number of cells that it went.
int Simulation::move(Point way, int most) {
    int cells = 0;
    for (; cells < most && try_move(field_, piece_, way); ++cells) {
        spin_ = Spin::none;
    }
    return cells;
}

void Simulation::turn(Action key, tetris::Turn turn) {
    transcript_.key(key, Edge::tap);
    // Every piece's half turn has the one kick that our I has.
    const srs::KickList& kicks = turn == tetris::Turn::half
                                     ? srs::i_half[piece_.rotation]
                                     : srs::kicks_for(tetris::Kicks::srs, piece_.kind, piece_.rotation, turn);
    if (try_turn(field_, piece_, srs::shapes, turn, kicks.tests())) {
        spin_ = srs::spin_after_turn(field_, piece_, turn, 0); // Only the corners count, and no kick.
    }
}

void Simulation::swap_hold() {
    transcript_.key(Action::hold, Edge::tap);
    if (std::exchange(can_hold_, false)) {
        transcript_.exchange();
        const auto incoming = std::exchange(held_, piece_.kind);
        spawn(incoming ? *incoming : take_piece());
    }
}

void Simulation::drop_and_lock(std::span<const Step>& steps) {
    require(!topped_out() && !reached_goal());
    pieces_in_stack_ = field_.stack_height() == 0 ? 1 : pieces_in_stack_ + 1;
    require(!options_.perfect_clears || pieces_in_stack_ <= 10);
    // Jstris forgets such blocks, and our field would keep them.
    if (field_.stack_height() > rows_kept) {
        throw BadInput("it goes on after blocks have left by the top, which is not supported");
    }
    transcript_.key(Action::hard, Edge::tap);
    move({0, -1}, srs::height);
    for (const Point cell : piece_.cells()) {
        field_.set(cell, cell_of(piece_.kind));
    }
    const RowSet full = field_.full_rows();
    for (RowSet rows = full; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows); // A row has one hole, so one of any two cells tells.
        rows_dug_ +=
            field_.at({0, y}) == tetris::garbage_cell || field_.at({1, y}) == tetris::garbage_cell ? 1 : 0;
    }
    field_.remove_rows(full);
    const int lines = std::popcount(full);
    const Spin spin = spin_ == Spin::mini && lines > 1 ? Spin::full : spin_;

    can_hold_ = true;
    spawn(take_piece());
    transcript_.lock(spin, lines, 0, raise_following(steps));
}

// These rows are there before the player can act, so they belong to the position that is judged.
std::vector<int> Simulation::raise_following(std::span<const Step>& steps) {
    std::vector<int> holes;
    for (; !steps.empty() && steps[0].kind == Step::Kind::garbage &&
           steps[0].time <= transcript_.now() + one_frame;
         steps = steps.subspan(1)) {
        raise(steps[0]);
        holes.insert(holes.end(), steps[0].rows, steps[0].hole);
    }
    return holes;
}

void Simulation::raise(const Step& garbage) {
    require(garbage.hole < srs::width && field_.stack_height() + garbage.rows <= srs::height - 4);
    for (int row = 0; row < garbage.rows; ++row) {
        field_.push_row(tetris::garbage_cell, garbage.hole);
    }
    for (int row = 0; row < garbage.rows && topped_out(); ++row) {
        piece_ = moved(piece_, {0, 1});
        spin_ = Spin::none;
    }
}

void Simulation::deal(Opening opening) {
    std::array bag{Kind::I, Kind::O, Kind::T, Kind::L, Kind::J, Kind::S, Kind::Z};
    for (int place = 0; place < 7;
         ++place) { // The piece that is drawn comes forward, and the rest keep order.
        const std::span rest = std::span(bag).subspan(place, chance_.below(7 - place) + 1);
        std::ranges::rotate(rest, rest.end() - 1);
    }
    const auto leading =
        std::ranges::find_if(bag, [](Kind kind) { return kind != Kind::S && kind != Kind::Z; }) - bag.begin();
    if (opening == Opening::always || (opening == Opening::if_both_lead && leading == 2)) {
        std::swap(bag[0], bag[leading]);
    }
    for (const Kind kind : bag) {
        transcript_.deal(kind);
    }
}

// Two bags ahead, for whoever plays on from the last position.
Kind Simulation::take_piece() {
    while (transcript_.queue().size() < pieces_taken_ + 14) {
        deal(Opening::as_drawn);
    }
    return transcript_.queue()[pieces_taken_++];
}

void Simulation::spawn(Kind kind) {
    piece_ = srs::spawned(kind);
    try_move(field_, piece_, {0, -1});
    spin_ = Spin::none;
}

} // namespace ochimono::imports::jstris
