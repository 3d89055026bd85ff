#include "ochimono/game/daily.hpp"

#include "ochimono/core/chance.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ochimono::game {
namespace {

using tetris::Variation;

// Three goals and seven twists take turns, so the same pair comes only every three weeks.
void set_daily_goal(std::uint32_t day, Chance& chance, Variation& rules) {
    const int size = chance.draw(3);
    if (day % 3 == 0) {
        rules.goal.lines = 15 + 5 * size;
    } else if (day % 3 == 1) {
        rules.goal.garbage_rows = 6 + 2 * size;
    } else {
        rules.goal.time = (60 + 30 * Tick{size}) * one_second;
        rules.rise_every = 5000 + 1000 * size;
    }
}

void set_daily_twist(std::uint32_t day, Chance& chance, Variation& rules) {
    switch (day % 7) {
    case 0:
        rules.hold = false;
        break;
    case 1:
        rules.columns = 6;
        break;
    case 2:
        rules.gravity = 6 + chance.draw(3);
        break;
    case 3:
        rules.previews = 1;
        break;
    case 4:
        rules.columns = 8;
        break;
    case 5:
        rules.dealing = tetris::Dealing::uniform;
        break;
    default:
        rules.previews = 0;
    }
}

// A valley, a hill, stairs or ruins. One column is left empty, so that no row starts full.
tetris::Rows daily_landscape(Chance& chance, Columns columns) {
    constexpr int highest = 5;
    const int shape = chance.draw(4);
    const int gap = chance.draw(columns.count);
    tetris::Rows rows(highest, std::string(columns.out_of, '.'));
    for (int x = 0; x < columns.count; ++x) {
        const int from_middle = std::abs(2 * x + 1 - columns.count) / 2;
        const std::array heights{from_middle + 1, highest - from_middle, 1 + x * highest / columns.count,
                                 1 + chance.draw(highest - 1)};
        for (int y = 0; x != gap && y < heights.at(shape); ++y) {
            rows[highest - 1 - y][columns.first() + x] = 'X';
        }
    }
    return rows;
}

} // namespace

tetris::Setup daily_challenge(std::uint32_t day) {
    Chance chance(~day); // The pieces are drawn from the day itself.
    Variation rules;
    set_daily_goal(day, chance, rules);
    set_daily_twist(day, chance, rules);
    return {.board =
                rules.goal.garbage_rows > 0 ? tetris::Rows{} : daily_landscape(chance, rules.open_columns()),
            .custom = rules};
}

Setup setup_as_played(Setup setup, const Match& match) {
    if (const auto* modern = match.as<tetris::Modern>()) {
        setup.tetris.custom = modern->variation();
    }
    return setup;
}

} // namespace ochimono::game
