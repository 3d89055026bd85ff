#include "mode_rows.hpp"

namespace ochimono::game {
namespace {

Rules start_drops(std::uint32_t seed, const Setup& setup) {
    return drops::Drops(seed, setup.drops);
}

Rules start_puzzle(std::uint32_t seed, const Setup& setup) {
    return drops::Drops(seed, setup.drops, drops::Goal::puzzle);
}

} // namespace

// NOLINTNEXTLINE(readability-function-size): a table
std::vector<Mode> drops_modes() {
    using enum Figure;
    using enum Action;
    return {
        {.id = "drops",
         .name = "Drops",
         .aim = "Arcade",
         .blurb = "Pop groups and set off chains before the dealer fills the field.",
         .game = Game::drops,
         .versions = {start_drops},
         .controls = Controls::cursor,
         .opening = Opening::at_once,
         .actions = {left, right, up, down, pop},
         .ranking = Ranking{score},
         .judge = Judge::drops,
         .left_panel = {stage, score},
         .right_panel = {best_chain},
         .results = {score, stage, best_chain, pops, time}},
        {.id = "puzzle",
         .name = "Puzzle",
         .aim = "Empty the field",
         .blurb = "Sixty fields to empty in a few pops. No dealer and no clock.",
         .game = Game::drops,
         .versions = {start_puzzle},
         .controls = Controls::cursor,
         .tools = Tools::puzzle,
         .timed = false,
         .opening = Opening::at_once,
         .puzzles = Puzzles::book,
         .actions = {left, right, up, down, pop},
         .judge = Judge::drops,
         .left_panel = {balls_left, pops},
         .right_panel = {best_chain},
         .results = {pops, balls_left, best_chain, score}},
        {.id = "daily",
         .name = "Daily",
         .aim = "Empty the field",
         .blurb = "A new puzzle each day, the same for everyone.",
         .game = Game::drops,
         .versions = {start_puzzle},
         .controls = Controls::cursor,
         .tools = Tools::puzzle,
         .timed = false,
         .opening = Opening::at_once,
         .puzzles = Puzzles::daily,
         .actions = {left, right, up, down, pop},
         .judge = Judge::drops,
         .left_panel = {balls_left, pops},
         .right_panel = {best_chain},
         .results = {pops, balls_left, best_chain, score}},
    };
}

} // namespace ochimono::game
