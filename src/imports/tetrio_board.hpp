#pragma once

#include "ochimono/tetris/srs.hpp"

#include <algorithm>
#include <vector>

namespace ochimono::imports::tetrio {

/// A custom game's well may be taller than a `Field` can be. Everything outside it is solid.
class Board {
  public:
    using Row = std::array<Cell, tetris::srs::width>;
    struct Cleared {
        int lines = 0;
        int garbage_rows = 0;
    };

    explicit Board(int height) : rows_(height) {}

    /// From the floor up.
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    [[nodiscard]] bool is_free(Point cell) const {
        return cell.x >= 0 && cell.x < tetris::srs::width && cell.y >= 0 && cell.y < std::ssize(rows_) &&
               rows_[cell.y][cell.x] == empty_cell;
    }
    [[nodiscard]] bool fits(const tetris::Piece& piece) const {
        return std::ranges::all_of(piece.cells(), [&](Point cell) { return is_free(cell); });
    }
    [[nodiscard]] bool is_empty() const { return std::ranges::count(rows_, Row{}) == std::ssize(rows_); }

    /// Locks a piece that fits, and takes out the rows that it fills.
    Cleared lock(const tetris::Piece& piece) {
        for (const Point cell : piece.cells()) {
            rows_[cell.y][cell.x] = cell_of(piece.kind);
        }
        Cleared cleared;
        cleared.lines = static_cast<int>(std::erase_if(rows_, [&](const Row& row) {
            const bool is_full = std::ranges::count(row, empty_cell) == 0;
            cleared.garbage_rows += is_full && std::ranges::count(row, tetris::garbage_cell) > 0 ? 1 : 0;
            return is_full;
        }));
        rows_.resize(rows_.size() + cleared.lines);
        return cleared;
    }

    void raise(int hole) {
        std::shift_right(rows_.begin(), rows_.end(), 1);
        rows_.front().fill(tetris::garbage_cell);
        rows_.front()[hole] = empty_cell;
    }

  private:
    std::vector<Row> rows_;
};

} // namespace ochimono::imports::tetrio
