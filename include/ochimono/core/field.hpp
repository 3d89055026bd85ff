#pragma once

#include "ochimono/core/checksum.hpp"

#include <array>
#include <cstdint>
#include <ranges>
#include <span>

namespace ochimono {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    auto operator<=>(const Point&) const = default;
    OCHIMONO_CHECKSUM(Point, x, y)
};

/// What a cell holds. Each game gives its own meaning to the values between these two.
using Cell = std::uint8_t;
inline constexpr Cell empty_cell = 0;
inline constexpr Cell wall_cell = 255;

/// A set of rows: bit y stands for row y.
using RowSet = std::uint64_t;

/// The middle `count` out of so many columns. They keep their numbers, so a piece enters a narrow well at the
/// same x as a wide one.
struct Columns {
    int count = 0;
    int out_of = count;

    [[nodiscard]] constexpr int first() const { return (out_of - count) / 2; }
    [[nodiscard]] constexpr int last() const { return first() + count - 1; }
    [[nodiscard]] constexpr bool contains(int x) const { return x >= first() && x <= last(); }
    [[nodiscard]] constexpr auto all() const { return std::views::iota(first(), first() + count); }

    bool operator==(const Columns&) const = default;
    /// `out_of` is fixed by the rule set, so it is no part of a game's state.
    friend void add_members(Checksum& sum, const Columns& columns) { sum.add(columns.count); }
};

/// A grid inside a one-cell sentinel border of wall. x runs right over `columns()`, and y runs up from 0.
class Field {
  public:
    static constexpr int max_width = 11;
    static constexpr int max_height = 40;

    Field(int width, int height);

    /// Only the middle `count` columns, with the border moved in to them.
    [[nodiscard]] Field narrowed(int count) const;

    [[nodiscard]] Columns columns() const { return columns_; }
    [[nodiscard]] int width() const { return columns_.count; }
    [[nodiscard]] int height() const { return height_; }

    /// A kick can jump the border, so everything beyond it reads as wall too.
    [[nodiscard]] Cell at(Point p) const {
        const bool stored = p.x >= -1 && p.x <= max_width && p.y >= -1 && p.y <= height_;
        return stored ? cells_[p.y + 1][p.x + 1] : wall_cell;
    }
    [[nodiscard]] bool is_free(Point p) const { return at(p) == empty_cell; }

    /// `p` must lie inside the border.
    void set(Point p, Cell cell) { cells_[p.y + 1][p.x + 1] = cell; }
    void clear();

    /// The number of rows up to and including the highest filled cell.
    [[nodiscard]] int stack_height() const;
    [[nodiscard]] RowSet full_rows() const;

    /// Takes the rows out and lets those above come down.
    void remove_rows(RowSet rows);

    /// Lifts everything by a row of `cell` with one hole. False if that pushed a cell out of the top.
    bool push_row(Cell cell, int hole);

    /// Notes that these cells are one piece, apart from whatever lies round them.
    void mark_piece(std::span<const Point> piece);

    /// Whether two cells side by side, or one on the other, are of one piece. Cells that were given and not
    /// played are so if they are alike.
    [[nodiscard]] bool are_joined(Point a, Point b) const;

    bool operator==(const Field&) const = default;
    OCHIMONO_CHECKSUM(Field, columns_, height_, cells_, seams_)

  private:
    /// Where one piece ends and the next begins. Only pictures read this, so it is left out of equality and
    /// of the checksum.
    struct Seams {
        /// Bit x stands for the edges of the cell in column x.
        struct Row {
            std::uint16_t right = 0;
            std::uint16_t above = 0;
        };

        std::array<Row, max_height> rows{};

        bool operator==(const Seams& /*other*/) const { return true; }
        friend void add_members(Checksum& /*sum*/, const Seams& /*seams*/) {}
    };

    void set_seam(Point a, Point b, bool parted);
    [[nodiscard]] int filled_in_row(int y) const;
    void fill_row(int y, Cell cell);

    Columns columns_;
    int height_;
    std::array<std::array<Cell, max_width + 2>, max_height + 2> cells_{};
    Seams seams_;
};

} // namespace ochimono
