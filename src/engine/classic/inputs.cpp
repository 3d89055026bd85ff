// What the network is shown of a board.
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/classic/worth.hpp"

namespace ochimono::engine::classic {
namespace {

void add(Inputs& all, int input) {
    if (all.size < all.list.size()) {
        all.list[all.size++] = static_cast<std::uint16_t>(input);
    }
}

void add_surface(Inputs& all, const Skyline& skyline) {
    const auto step = [&](int x, int most) {
        return std::clamp(skyline.height(x + 1) - skyline.height(x), -most, most) + most;
    };
    for (int x = 0; x < Board::width; ++x) {
        add(all, inputs::height.at(x, skyline.height(x)));
    }
    for (int x = 0; x + 2 < Board::width; ++x) {
        add(all, inputs::two_steps.at(x * 9 + step(x, 4), step(x + 1, 4)));
    }
    for (int x = 0; x + 3 < Board::width; ++x) {
        add(all, inputs::three_steps.at(step(x, 3) * 7 + step(x + 1, 3), step(x + 2, 3)));
    }
}

void add_well(Inputs& all, const Skyline& skyline, const Gaps& gaps) {
    int lowest = 0;
    for (int x = 1; x < Board::width; ++x) {
        lowest = skyline.height(x) <= skyline.height(lowest) ? x : lowest;
    }
    const int floor = skyline.height(lowest);
    add(all, inputs::well.at(lowest, std::countr_one(gaps.rows_lacking_one() >> floor)));
    for (int row = 0; row < inputs::row_gaps.rows; ++row) {
        add(all, inputs::row_gaps.at(row, std::max(gaps.in(RowSet{1} << (floor + row)), 1) - 1));
    }
}

void add_holes(Inputs& all, const Skyline& skyline, const Gaps& gaps) {
    RowSet hole_rows = 0;
    int top_column = 0;
    for (int x = 0; x < Board::width; ++x) {
        hole_rows |= skyline.holes(x);
        top_column = skyline.holes(x) >= skyline.holes(top_column) ? x : top_column;
    }
    if (hole_rows == 0) {
        return;
    }
    const RowSet top_holes = skyline.holes(top_column);
    const int roof = static_cast<int>(std::bit_width(top_holes));
    const RowSet cover = rows_below(skyline.height(top_column)) & ~rows_below(roof);
    const RowSet shaft =
        rows_below(roof) & ~rows_below(std::bit_width(skyline.column(top_column) & rows_below(roof)));
    add(all, inputs::hole_rows[count_rows(hole_rows) - 1]);
    add(all, inputs::cover.at(count_rows(cover) - 1, gaps.in(cover)));
    add(all, inputs::shaft.at(top_column, count_rows(shaft & gaps.rows_lacking_one())));
    for (int x = 0; x < Board::width; ++x) {
        for (RowSet tops = skyline.holes(x) & skyline.column(x) >> 1; tops != 0; tops &= tops - 1) {
            const int y = std::countr_zero(tops);
            const auto open_to = [&](int side) {
                return skyline.height(x + side) > y ? 0 : skyline.height(x + 2 * side) > y ? 1 : 2;
            };
            const int openness = std::max(open_to(-1), open_to(1));
            const bool is_deep = y > 0 && (skyline.holes(x) >> (y - 1) & 1) != 0;
            add(all, inputs::hole.at(x * 4 + (openness == 0 && is_deep ? 3 : openness),
                                     skyline.height(x) - y - 2));
        }
    }
}

} // namespace

std::size_t regime_for(Pace pace, int lines_left) {
    const int tenths_of_a_row_a_tap = 10 * pace.gap / pace.frames_a_row;
    if (tenths_of_a_row_a_tap >= 16) {
        return tenths_of_a_row_a_tap < 25 ? 4 : 5;
    }
    if (tenths_of_a_row_a_tap < 9) {
        return 0;
    }
    return lines_left > 65 ? 1 : lines_left > 28 ? 2 : 3;
}

Inputs inputs_of(const Board& board, std::size_t regime) {
    const Skyline skyline(board);
    const Gaps gaps(board);
    Inputs all;
    add(all, inputs::regime[static_cast<int>(regime)]);
    add_surface(all, skyline);
    add_well(all, skyline, gaps);
    add_holes(all, skyline, gaps);
    return all;
}

} // namespace ochimono::engine::classic
