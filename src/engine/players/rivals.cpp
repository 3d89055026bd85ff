#include "ochimono/engine/players/levels.hpp"

#include <array>

namespace ochimono::engine {
namespace {

// It cancels the ten lines that a perfect clear sends, which few people would have seen.
constexpr int overlooked = -10 * score_unit;

// `ochimono bench rivals` measures what a change here does to the ladder.
// clang-format off
constexpr std::array<Level, highest_level> rivals{{
    {.name = "Mochi", .about = "Has only just learnt, and is glad of any line.",
     .piece_time = 3000, .nodes = 0, .previews = 0, .mistakes = 26, .holds = false, .tucks = false},
    {.name = "Purin", .about = "Keeps a flat stack, and clears it as it comes.",
     .piece_time = 2200, .nodes = 0, .previews = 0, .mistakes = 11, .holds = false, .tucks = false},
    {.name = "Kuri", .about = "Saves rows up, to clear two or three at once.",
     .piece_time = 1920, .nodes = 300, .previews = 1, .mistakes = 13, .tucks = false,
     .style = Style{.taste = {.plain = {-900, 1100, 1700, 500}, .spin = -1500, .perfect = overlooked},
                    .tidiness = 85, .double_slot = -4000, .triple_slot = -5000, .side_well = 200}},
    {.name = "Mogu", .about = "Stays low, and digs out of whatever you send.",
     .piece_time = 1620, .nodes = 200, .previews = 1, .mistakes = 17,
     .style = Style{.taste = {.plain = {0, 300, 500, 0}, .spin = -500, .perfect = overlooked},
                    .tidiness = 25, .double_slot = -1800, .triple_slot = -3000, .height = -200}},
    {.name = "Ren", .about = "Leaves a gap at the wall, then runs a combo down it.",
     .piece_time = 1300, .nodes = 700, .previews = 3, .mistakes = 12,
     .style = Style{.taste = {.plain = {0, -300, -600, -2500}, .spin = -1000, .combo = 1700, .perfect = overlooked},
                    .tidiness = 15, .double_slot = -2500, .triple_slot = -3500, .combo_columns = 4}},
    {.name = "Noppo", .about = "Stacks tall and neat, and waits for the I.",
     .piece_time = 990, .nodes = 600, .previews = 3, .mistakes = 5,
     .style = Style{.taste = {.plain = {-1200, -2000, -2000, 2500}, .spin = -1500, .perfect = overlooked},
                    .tidiness = 55, .double_slot = -3500, .triple_slot = -4500, .side_well = 400}},
    {.name = "Kururu", .about = "Opens with a T-spin, and always looks for another.",
     .piece_time = 750, .nodes = 400, .previews = 2, .mistakes = 6,
     .style = Style{.taste = {.plain = {0, 0, 0, -3000}, .spin = 900, .perfect = overlooked},
                    .tidiness = 12, .double_slot = 800, .triple_slot = -500, .height = -60,
                    .openers = {"tki", "tki-low", "tki-flat", "stickspin"}}},
    {.name = "Kira", .about = "Goes for a perfect clear from the first piece.",
     .piece_time = 595, .nodes = 400, .previews = 2, .mistakes = 7,
     .style = Style{.taste = {.spin = -400, .perfect = 3000},
                    .tidiness = 25, .double_slot = -1000, .triple_slot = -1500, .height = -50,
                    .openers = {"pco", "tki"}}},
    {.name = "Hibana", .about = "Builds a cannon, and fires a T-spin triple.",
     .piece_time = 475, .nodes = 500, .previews = 3, .mistakes = 6,
     .style = Style{.taste = {.perfect = overlooked},
                    .tidiness = 15, .double_slot = -400, .triple_slot = 1300, .height = -50,
                    .openers = {"dt", "stray", "honey", "hachispin"}}},
    {.name = "Raijin", .about = "Knows every trick, and strikes like lightning.",
     .piece_time = 375, .nodes = 600, .previews = 3, .mistakes = 5,
     .style = Style{.tidiness = 10,
                    .openers = {"tki", "stray", "stickspin", "pco"}}},
}};
// clang-format on

} // namespace

const Level& cpu_level(int number) {
    return rivals.at(number - 1);
}

} // namespace ochimono::engine
