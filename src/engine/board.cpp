#include "ochimono/engine/board.hpp"

#include "ochimono/tetris/well.hpp"

namespace ochimono::engine {

bool Placement::locks_out() const {
    return cells().back().y >= tetris::visible_rows;
}

Board::Board(const Field& field) {
    for (int x = 0; x < width; ++x) {
        for (int y = 0; y < field.height(); ++y) {
            columns[x] |= field.is_free({x, y}) ? 0 : RowSet{1} << y;
        }
    }
}

Field Board::field() const {
    Field field(width, height);
    for (int x = 0; x < width; ++x) {
        for (RowSet rest = columns[x]; rest != 0; rest &= rest - 1) {
            field.set({x, std::countr_zero(rest)}, tetris::garbage_cell);
        }
    }
    return field;
}

int Board::remove_rows(RowSet rows) {
    int removed = 0;
    for (; rows != 0; ++removed) {
        const RowSet below = (rows - 1) & ~rows;
        for (RowSet& column : columns) {
            column = (column & below) | (column >> 1 & ~below);
        }
        rows = rows >> 1 & ~below;
    }
    return removed;
}

bool Board::push_garbage(int hole) {
    const bool had_room = stack_height() < height;
    for (RowSet& column : columns) {
        column = (column << 1 | 1) & ((RowSet{1} << height) - 1);
    }
    columns[hole] ^= 1;
    return had_room;
}

std::uint64_t Board::hash() const {
    std::uint64_t hash = 0;
    for (const RowSet column : columns) {
        hash = (hash ^ column) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    return hash;
}

} // namespace ochimono::engine
