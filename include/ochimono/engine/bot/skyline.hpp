#pragma once

#include "ochimono/engine/movegen/board.hpp"

#include <algorithm>
#include <optional>

namespace ochimono::engine {

/// The bits in a word. A default x86-64 build makes a slow call of `std::popcount`. Compilers know this sum,
/// and turn it into one instruction in a function that may use it.
constexpr int count_bits(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// The rows in a set, of the lowest 24.
constexpr int count_rows(RowSet rows) {
    return count_bits(rows & 0xFFFFFF);
}

constexpr RowSet rows_below(int y) {
    return (RowSet{1} << y) - 1;
}

/// A board with the heights of its columns. Beyond each side stand two columns of wall.
class Skyline {
  public:
    static constexpr int wall = 48;

    explicit Skyline(const Board& board) : board_(board) { measure(); }

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int height(int x) const { return heights_[x + 2]; }
    [[nodiscard]] RowSet column(int x) const {
        return x >= 0 && x < Board::width ? board_.columns[x] : ~RowSet{};
    }

    /// The empty cells of a column that have a filled one above them.
    [[nodiscard]] RowSet holes(int x) const { return ~board_.columns[x] & rows_below(height(x)); }

    void place(const Placement& placement) {
        board_.place(placement);
        measure();
    }

  private:
    void measure() {
        for (int x = 0; x < Board::width; ++x) {
            heights_[x + 2] = std::bit_width(board_.columns[x] << 1 | 1) - 1;
        }
    }

    Board board_;
    std::array<int, Board::width + 4> heights_{wall, wall, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, wall, wall};
};

/// How many cells each row lacks, added up for all rows at once: bit y of plane n is digit n of row y's
/// count.
class Gaps {
  public:
    explicit Gaps(const Board& board) {
        for (int x = 0; x < Board::width; x += 2) {
            const RowSet left = ~board.columns[x];
            const RowSet right = ~board.columns[x + 1];
            const RowSet twos = (left & right) | (planes_[0] & (left ^ right));
            const RowSet fours = planes_[1] & twos;
            planes_[0] ^= left ^ right;
            planes_[1] ^= twos;
            planes_[3] |= planes_[2] & fours;
            planes_[2] ^= fours;
        }
    }

    [[nodiscard]] int in(RowSet rows) const {
        return count_rows(planes_[0] & rows) + 2 * count_rows(planes_[1] & rows) +
               4 * count_rows(planes_[2] & rows) + 8 * count_rows(planes_[3] & rows);
    }
    [[nodiscard]] RowSet rows_lacking_one() const {
        return planes_[0] & ~(planes_[1] | planes_[2] | planes_[3]);
    }

  private:
    std::array<RowSet, 4> planes_{};
};

/// Whether a hard drop from the top could not make this placement.
inline bool needs_soft_drop(const Board& board, const Placement& placement) {
    RowSet above = 0;
    for (const Point cell : tetris::srs::shapes[index_of(placement.kind)][placement.rotation]) {
        above |= board.columns[placement.x + cell.x] >> (placement.y + cell.y);
    }
    return above != 0 || placement.spin != Spin::none;
}

/// The empty cells that have a filled one somewhere above them.
int covered_cells(const Board& board);

/// The fewest pieces, up to `most`, that counting cells allows to empty a low board. Their shapes may not.
std::optional<int> pieces_to_empty(const Board& board, int most);

/// A place that a T can be spun into.
struct Slot {
    Placement placement{};
    bool upright = false; ///< the shape of a triple; otherwise of a double
    int lines = 0;        ///< that it would clear now
    int gaps = 0;         ///< other cells that its rows lack
};

/// The slot that would clear most, of those that the two usual overhangs make.
std::optional<Slot> find_slot(const Skyline& skyline);

} // namespace ochimono::engine
