#include "ochimono/engine/players/drops_levels.hpp"

#include "ochimono/game/player.hpp"

#include <array>

namespace ochimono::engine {
namespace {

constexpr int every_group = DropsLevel::every_group;

// clang-format off
constexpr std::array<DropsLevel, game::Player::highest_level> drops_ladder{{
    // pace  key gap  groups noticed  pops ahead  holds back
    {7000,       320,              4,          1,       true},
    {5000,       260,              1,          1},
    {3800,       220,              2,          1},
    {3000,       180,              3,          1},
    {2300,       150,              5,          1},
    {1600,       120,    every_group,          1},
    {1550,       110,    every_group,          2},
    {1250,        95,    every_group,          3},
    { 920,        75,    every_group,          3},
    { 600,        55,    every_group,          4},
}};
// clang-format on

} // namespace

const DropsLevel& drops_level(int number) {
    return drops_ladder.at(number - 1);
}

DropsLevel drops_newcomer() {
    return {.pace = 5 * one_second, .key_gap = 300, .groups_noticed = 1, .minds_height = false};
}

DropsLevel drops_greedy() {
    const DropsLevel& highest = drops_ladder.back();
    return {.pace = highest.pace, .key_gap = highest.key_gap, .minds_height = false};
}

} // namespace ochimono::engine
