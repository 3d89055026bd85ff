#include "ochimono/core/field.hpp"

#include <algorithm>

namespace ochimono {

Field::Field(int width, int height) : columns_{width}, height_(height) {
    for (auto& row : cells_) {
        row.fill(wall_cell);
    }
    clear();
}

Field Field::narrowed(int count) const {
    Field narrow = *this;
    narrow.columns_.count = count;
    for (const int x : columns_.all()) {
        for (int y = 0; y < height_ && !narrow.columns_.contains(x); ++y) {
            narrow.set({x, y}, wall_cell);
        }
    }
    return narrow;
}

void Field::clear() {
    for (int y = 0; y < height_; ++y) {
        fill_row(y, empty_cell);
    }
}

int Field::stack_height() const {
    int rows = height_;
    while (rows > 0 && filled_in_row(rows - 1) == 0) {
        --rows;
    }
    return rows;
}

RowSet Field::full_rows() const {
    RowSet rows = 0;
    for (int y = 0; y < height_; ++y) {
        if (filled_in_row(y) == width()) {
            rows |= RowSet{1} << y;
        }
    }
    return rows;
}

void Field::remove_rows(RowSet rows) {
    int kept = 0;
    for (int y = 0; y < height_; ++y) {
        if ((rows >> y & 1) == 0) {
            seams_.rows[kept] = seams_.rows[y];
            cells_[++kept] = cells_[y + 1];
        } else if (kept > 0) {
            seams_.rows[kept - 1].above = UINT16_MAX; // A piece that loses its middle is two.
        }
    }
    for (int y = kept; y < height_; ++y) {
        fill_row(y, empty_cell);
    }
}

bool Field::push_row(Cell cell, int hole) {
    const bool had_room = filled_in_row(height_ - 1) == 0;
    std::shift_right(cells_.begin() + 1, cells_.begin() + 1 + height_, 1);
    std::shift_right(seams_.rows.begin(), seams_.rows.end(), 1);
    fill_row(0, cell);
    set({hole, 0}, empty_cell);
    return had_room;
}

void Field::mark_piece(std::span<const Point> piece) {
    for (const Point cell : piece) {
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            set_seam(cell, cell + step, std::ranges::count(piece, cell + step) == 0);
        }
    }
}

bool Field::are_joined(Point a, Point b) const {
    if (at(a) != at(b) || at(a) == empty_cell || at(a) == wall_cell) {
        return false;
    }
    const auto [x, y] = std::min(a, b);
    return ((a.y == b.y ? seams_.rows[y].right : seams_.rows[y].above) >> x & 1) == 0;
}

void Field::set_seam(Point a, Point b, bool parted) {
    if (at(a) != wall_cell && at(b) != wall_cell) {
        const auto [x, y] = std::min(a, b);
        std::uint16_t& edges = a.y == b.y ? seams_.rows[y].right : seams_.rows[y].above;
        edges = parted ? edges | 1 << x : edges & ~(1 << x);
    }
}

int Field::filled_in_row(int y) const {
    const auto* first = &cells_[y + 1][columns_.first() + 1];
    return width() - static_cast<int>(std::count(first, first + width(), empty_cell));
}

void Field::fill_row(int y, Cell cell) {
    std::fill_n(&cells_[y + 1][columns_.first() + 1], width(), cell);
    seams_.rows[y] = {};
}

} // namespace ochimono
