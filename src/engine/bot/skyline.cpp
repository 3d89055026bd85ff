#include "ochimono/engine/bot/skyline.hpp"

namespace ochimono::engine {
namespace {

Placement spun_t(int rotation, Point centre) {
    return {tetris::Kind::T, static_cast<std::uint8_t>(rotation), static_cast<std::int8_t>(centre.x - 1),
            static_cast<std::int8_t>(centre.y - 1), Spin::full};
}

//  #..     The overhang is in column x, and the T comes down the column to its `side`.
//  ...
//  #.#
std::optional<Placement> flat_slot(const Skyline& skyline, int x, int side) {
    const int y = skyline.height(x + 2 * side);
    if (y == 0 || skyline.height(x + side) >= y || (skyline.column(x) >> (y - 1) & 0b111) != 0b101) {
        return std::nullopt;
    }
    return spun_t(2, {x + side, y});
}

// ##..     The overhang is in column x. The T gets under it from its `side`, and the last kick takes it down.
// #...
// #.#
// #..
// #.#
std::optional<Placement> upright_slot(const Skyline& skyline, int x, int side) {
    const int ledge = skyline.height(x + side);
    if (ledge < 3 || ledge == Skyline::wall || (skyline.column(x) >> (ledge - 3) & 0b11111) != 0b10000) {
        return std::nullopt;
    }
    const int y = ledge - 2;
    const RowSet front = skyline.column(x + side) >> (y - 1);
    const RowSet back = skyline.column(x - side) >> (y - 1);
    if ((front & 0b10) != 0 || count_rows(front & 1) + count_rows(back & 0b101) < 2 ||
        skyline.height(x + 2 * side) > ledge) {
        return std::nullopt;
    }
    const bool slides_in = skyline.height(x + 3 * side) <= ledge;
    const bool kicks_in =
        skyline.height(x + 2 * side) == ledge && (skyline.column(x + 3 * side) >> (ledge + 1) & 1) != 0;
    if (!slides_in && !kicks_in) {
        return std::nullopt;
    }
    return spun_t(side > 0 ? 1 : 3, {x, y});
}

Slot measured(Board board, const Placement& placement) {
    const bool upright = placement.rotation != 2;
    const RowSet rows = rows_below(upright ? 3 : 2) << placement.y;
    board.lock(placement);
    return {placement, upright, count_rows(board.full_rows() & rows), Gaps(board).in(rows)};
}

// Whether whole pieces could fill each part of the lowest rows, where full columns divide them.
bool divides_into_pieces(const Board& board, int rows) {
    int gaps = 0;
    for (int x = 0; x + 1 < Board::width; ++x) {
        const RowSet empty = ~board.columns[x] & rows_below(rows);
        gaps += count_rows(empty);
        if ((empty & ~board.columns[x + 1]) == 0 && gaps % 4 != 0) {
            return false;
        }
    }
    return true;
}

} // namespace

int covered_cells(const Board& board) {
    const Skyline skyline(board);
    int cells = 0;
    for (int x = 0; x < Board::width; ++x) {
        cells += count_rows(skyline.holes(x));
    }
    return cells;
}

std::optional<int> pieces_to_empty(const Board& board, int most) {
    constexpr int tallest = 6;
    const int top = board.stack_height();
    if (top > tallest) {
        return std::nullopt;
    }
    const int width = board.is_narrow() ? board.open_columns().count : Board::width;
    int rows = std::max(top, 1);
    int gaps = 0;
    for (const RowSet column : board.columns) {
        gaps += count_rows(~column & rows_below(rows));
    }
    for (; rows <= tallest && gaps <= 4 * most; ++rows, gaps += width) {
        if (gaps % 4 == 0 && divides_into_pieces(board, rows)) {
            return gaps / 4;
        }
    }
    return std::nullopt;
}

std::optional<Slot> find_slot(const Skyline& skyline) {
    std::optional<Slot> best;
    const auto consider = [&](const std::optional<Placement>& placement) {
        if (!placement) {
            return;
        }
        const Slot slot = measured(skyline.board(), *placement);
        if (!best || std::pair(slot.lines, -slot.gaps) > std::pair(best->lines, -best->gaps)) {
            best = slot;
        }
    };
    for (int x = 0; x < Board::width; ++x) {
        if (skyline.holes(x) == 0) {
            continue;
        }
        for (const int side : {-1, 1}) {
            if (skyline.height(x + side) + 1 < skyline.height(x)) {
                consider(flat_slot(skyline, x, side));
                consider(upright_slot(skyline, x, side));
            }
        }
    }
    return best;
}

} // namespace ochimono::engine
