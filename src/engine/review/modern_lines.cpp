#include "modern_lines.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/tetris/garbage.hpp"

namespace ochimono::engine {
namespace {

int holes_under(const Skyline& skyline, RowSet rows) {
    int holes = 0;
    for (int x = 0; x < Board::width; ++x) {
        holes += count_rows(skyline.holes(x) & rows);
    }
    return holes;
}

int peak_of(const Skyline& skyline) {
    constexpr std::array<int, Board::width> leeway{3, 2, 0, 0, 0, 0, 0, 0, 2, 3};
    int peak = 0;
    for (const int x : skyline.board().open_columns().all()) {
        peak = std::max(peak, skyline.height(x) - leeway[x]);
    }
    return peak;
}

// A clear shifts the rows, and an overhang that outlasts one was not a quick tuck.
int cells_tucked(Board board, const Placement& move, std::span<const Move> follow_up) {
    const Skyline old_skyline(board);
    if (board.place(move) > 0) {
        return 0;
    }
    const Skyline new_skyline(board);
    int tucked = 0;
    for (const Move& next : follow_up) {
        for (const Point cell : next.placement.cells()) {
            tucked +=
                static_cast<int>((new_skyline.holes(cell.x) & ~old_skyline.holes(cell.x)) >> cell.y & 1);
        }
        if (board.place(next.placement) > 0) {
            break;
        }
    }
    return tucked;
}

Clear add_to(ModernLine& line, Position& position, const Move& move) {
    Clear clear = position.play(move);
    clear.perfect = clear.perfect && line.risen == 0;
    const int rising = clear.lines > 0 ? 0 : std::min(position.incoming, tetris::Garbage::most_rows_a_piece);
    position.incoming -= rising;
    line.risen += rising;
    if (move.placement.kind == tetris::Kind::T && !line.first_t) {
        line.first_t = clear;
    }
    if (move.placement.kind == tetris::Kind::I && !line.first_i) {
        line.first_i = clear;
    }
    line.ends_chain = line.ends_chain || (clear.lines > 0 && position.streaks.difficult == 0);
    ++line.pieces;
    line.perfect_in = line.perfect_in == 0 && clear.perfect ? line.pieces : line.perfect_in;
    const bool is_t_spin = clear.spin == Spin::full && move.placement.kind == tetris::Kind::T;
    line.spin_lines = std::max(line.spin_lines, is_t_spin ? clear.lines : 0);
    line.four_lines += clear.lines >= 4 ? 1 : 0;
    line.attack += tetris::attack_for(clear, position.clear_rules);
    line.points += tetris::points_for(clear, position.clear_rules);
    line.combo += clear.lines > 0 && line.combo == line.pieces - 1 ? 1 : 0;
    return clear;
}

} // namespace

Stack stack_of(const Position& position, bool spins_count) {
    const RowSet own_rows = ~rows_below(position.rows_to_dig);
    const RowSet top_garbage = ~own_rows & ~rows_below(std::max(0, position.rows_to_dig - 3));
    const Skyline skyline(position.board);
    Stack stack{.holes = holes_under(skyline, own_rows),
                .covered = holes_under(skyline, own_rows),
                .height = position.board.stack_height(),
                .peak = peak_of(skyline)};
    if (const auto slot = find_slot(skyline); slot && spins_count) {
        stack.slot_lines = slot->lines;
        Skyline spun = skyline;
        spun.place(slot->placement);
        // A T in a slot that is not yet ready may cover more, but that is not this stack's fault.
        stack.holes = std::min(std::max(stack.holes - 1, 0), holes_under(spun, own_rows));
    }
    int floor = Skyline::wall;
    const Columns open = position.board.open_columns();
    for (const int x : open.all()) {
        stack.cells_over_holes += count_rows(skyline.column(x) & -(skyline.holes(x) & own_rows));
        stack.cells_over_garbage +=
            (~skyline.column(x) & top_garbage) != 0 ? count_rows(skyline.column(x) & own_rows) : 0;
        stack.pits += std::min(skyline.height(x - 1), skyline.height(x + 1)) - skyline.height(x) >= 3 ? 1 : 0;
        stack.roughness += x > open.first() ? std::abs(skyline.height(x) - skyline.height(x - 1)) : 0;
        floor = std::min(floor, skyline.height(x));
    }
    stack.rows_ready = std::countr_one(Gaps(skyline.board()).rows_lacking_one() >> floor);
    return stack;
}

ModernLine line_of(Position position, const Choice& choice, bool spins_count) {
    ModernLine line{choice.move, choice.outcome};
    line.tucked = cells_tucked(position.board, choice.move.placement, choice.follow_up);
    const int rows_to_dig = position.rows_to_dig;
    line.clear = add_to(line, position, choice.move);
    line.after = position;
    line.stack = stack_of(position, spins_count);
    for (const Move& move : choice.follow_up) {
        add_to(line, position, move);
    }
    line.end = stack_of(position, spins_count);
    line.dug = rows_to_dig - position.rows_to_dig;
    return line;
}

void cut_to_one_length(Choice& first, Choice& second) {
    if (first.outcome == Status::playing && second.outcome == Status::playing) {
        const std::size_t length = std::min(first.follow_up.size(), second.follow_up.size());
        first.follow_up.resize(length);
        second.follow_up.resize(length);
    }
}

bool can_stack_cleanly(const Position& position, int pieces) {
    if (pieces == 0 || position.queue.empty()) {
        return true;
    }
    const int holes = stack_of(position, false).holes;
    return std::ranges::any_of(position.moves(), [&](const Move& move) {
        if (needs_soft_drop(position.board, move.placement)) {
            return false;
        }
        Position after = position;
        after.play(move);
        return stack_of(after, false).holes <= holes && can_stack_cleanly(after, pieces - 1);
    });
}

} // namespace ochimono::engine
