#include "ochimono/tetris/scoring.hpp"

#include <algorithm>

namespace ochimono::tetris {
namespace {

using ClearTable = std::array<std::array<int, 5>, 3>;

// A set-up with full rows can clear more at once than any piece could; that pays as the largest real clear.
int look_up(const ClearTable& table, const Clear& clear) {
    return table[static_cast<std::size_t>(clear.spin)][std::min(clear.lines, 4)];
}

// The multiplied table is made of logarithms. They are in fixed point, so that every machine agrees.
constexpr std::int64_t fixed_one = std::int64_t{1} << 28;

// The natural logarithm of a fraction of 1 or more. Each squaring gives one more binary digit.
std::int64_t fixed_log(std::int64_t above, std::int64_t below) {
    constexpr std::int64_t log_of_two = 186'065'279;
    std::int64_t rest = above * fixed_one / below;
    std::int64_t doublings = 0;
    for (; rest >= 2 * fixed_one; rest /= 2) {
        doublings += fixed_one;
    }
    for (std::int64_t digit = fixed_one / 2; digit > 0; digit /= 2) {
        rest = rest * rest / fixed_one;
        if (rest >= 2 * fixed_one) {
            rest /= 2;
            doublings += digit;
        }
    }
    return doublings * log_of_two / fixed_one;
}

// Whole rows come at chains of 1, 3, 8, 24 and so on. The fraction between them shows only in a combo.
std::int64_t chain_bonus(int chain) {
    if (chain <= 1) {
        return chain * fixed_one;
    }
    const std::int64_t level = fixed_one + fixed_log(5 + std::int64_t{4} * chain, 5);
    const std::int64_t fraction = level % fixed_one;
    return level - fraction + (fixed_one + fraction) / 3;
}

// Each clear of a combo adds a quarter. A single is worth nothing to multiply, so a combo has a least worth.
int multiplied_attack(const Clear& clear, int chain) {
    constexpr ClearTable table{{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}}};
    const std::int64_t rows = look_up(table, clear) * fixed_one + chain_bonus(chain);
    const std::int64_t least = clear.combo < 2 ? 0 : fixed_log(4 + std::int64_t{5} * clear.combo, 4);
    return static_cast<int>(std::max(rows * (4 + clear.combo) / 4, least) / fixed_one);
}

int table_attack(const Clear& clear, AttackTable kind) {
    const int chained = std::min(clear.back_to_back, 1);
    if (kind != AttackTable::guideline) {
        return multiplied_attack(clear, kind == AttackTable::multiplier ? clear.back_to_back : chained);
    }
    constexpr ClearTable table{{{0, 0, 1, 2, 4}, {0, 0, 1, 1, 1}, {0, 2, 4, 6, 6}}};
    constexpr std::array combo_lines{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    return look_up(table, clear) + chained + combo_lines[std::min(clear.combo, 11)];
}

int table_points(const Clear& clear) {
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

// The tables' minis are a T's. Another piece's can clear more rows, and must not pay less for spinning.
int at_least_unspun(Clear clear, const ClearRules& rules, auto pay) {
    const int spun = pay(clear);
    if (rules.other_spins == OtherSpins::none || clear.spin == Spin::none) {
        return spun;
    }
    clear.spin = Spin::none;
    return std::max(spun, pay(clear));
}

} // namespace

Clear Streaks::count(Spin spin, int lines, bool perfect, const ClearRules& rules, bool digs) {
    if (lines == 0) {
        clears = 0;
        return {.spin = spin};
    }
    const bool is_difficult = lines >= 4 || spin != Spin::none;
    const bool chains = is_difficult || (perfect && rules.perfect_chains);
    const Clear clear{.spin = spin,
                      .lines = lines,
                      .combo = clears,
                      .back_to_back = chains ? difficult : 0,
                      .perfect = perfect,
                      .bonus = rules.garbage_bonus && is_difficult && digs,
                      .surge = chains ? 0 : rules.surge_of(difficult - 1)};
    ++clears;
    difficult = chains ? difficult + 1 : 0;
    return clear;
}

int points_for(const Clear& clear, const ClearRules& rules) {
    return at_least_unspun(clear, rules, table_points);
}

int attack_for(const Clear& clear, const ClearRules& rules) {
    return at_least_unspun(clear, rules, [&](const Clear& paid) { return table_attack(paid, rules.table); }) +
           (clear.perfect ? rules.perfect_rows : 0) + (clear.bonus ? 1 : 0) + clear.surge;
}

} // namespace ochimono::tetris
