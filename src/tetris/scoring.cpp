#include "ochimono/tetris/scoring.hpp"

#include <algorithm>

namespace ochimono::tetris {
namespace {

using ClearTable = std::array<std::array<int, 5>, 3>;

// A set-up with full rows can clear more at once than any piece could; that pays as the largest real clear.
int look_up(const ClearTable& table, const Clear& clear) {
    return table[static_cast<std::size_t>(clear.spin)][std::min(clear.lines, 4)];
}

} // namespace

Clear Streaks::count(Spin spin, int lines, bool perfect) {
    if (lines == 0) {
        clears = 0;
        return {.spin = spin};
    }
    const bool is_difficult = lines >= 4 || spin != Spin::none;
    const Clear clear{spin, lines, clears, is_difficult ? difficult : 0, perfect};
    ++clears;
    difficult = is_difficult ? difficult + 1 : 0;
    return clear;
}

int points_for(const Clear& clear) {
    constexpr ClearTable table{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 400, 400}, {400, 800, 1200, 1600, 1600}}};
    constexpr std::array perfect_points{0, 800, 1200, 1800, 2000};
    const bool chained = clear.back_to_back > 0;
    int points = look_up(table, clear) * (chained ? 3 : 2) / 2 + 50 * clear.combo;
    if (clear.perfect) {
        points += chained && clear.lines >= 4 ? 3200 : perfect_points[std::min(clear.lines, 4)];
    }
    return points;
}

int attack_for(const Clear& clear) {
    constexpr ClearTable table{{{0, 0, 1, 2, 4}, {0, 0, 1, 1, 1}, {0, 2, 4, 6, 6}}};
    constexpr std::array combo_lines{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    return look_up(table, clear) + (clear.back_to_back > 0 ? 1 : 0) + combo_lines[std::min(clear.combo, 11)] +
           (clear.perfect ? 10 : 0);
}

} // namespace ochimono::tetris
