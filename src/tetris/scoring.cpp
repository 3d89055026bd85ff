#include "ochimono/tetris/scoring.hpp"

#include <algorithm>

namespace ochimono::tetris {
namespace {

using ClearTable = std::array<std::array<int, 5>, 3>;

// A set-up with full rows can clear more at once than any piece could; that pays as the largest real clear.
int look_up(const ClearTable& table, const Clear& clear) {
    return table[static_cast<std::size_t>(clear.spin)][std::min(clear.lines, 4)];
}

template <std::size_t Count>
int steps_reached(const std::array<int, Count>& steps, int value) {
    return static_cast<int>(std::ranges::upper_bound(steps, value) - steps.begin());
}

// Each clear of a combo adds a quarter. A single is worth nothing to multiply, so it has steps of its own.
int multiplied_attack(const Clear& clear) {
    constexpr ClearTable table{{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}}};
    constexpr std::array chain_steps{1, 3, 8, 24, 67, 185, 504, 1370};
    constexpr std::array combo_steps{2, 6, 16, 43};
    const int rows = look_up(table, clear) + steps_reached(chain_steps, clear.back_to_back);
    return std::max(rows * (4 + clear.combo) / 4, steps_reached(combo_steps, clear.combo)) +
           (clear.perfect ? 10 : 0);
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

int attack_for(const Clear& clear, AttackTable table) {
    return table == AttackTable::guideline ? attack_for(clear) : multiplied_attack(clear);
}

Reward reward_for(const Clear& clear, const Variation& variation) {
    // The tables' minis are a T's. Another piece's can clear more rows, and must not pay less for spinning.
    Clear floor = clear;
    floor.spin = variation.other_spins == OtherSpins::none ? clear.spin : Spin::none;
    return {std::max(points_for(clear), points_for(floor)),
            std::max(attack_for(clear, variation.attack), attack_for(floor, variation.attack))};
}

} // namespace ochimono::tetris
