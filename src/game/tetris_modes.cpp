#include "mode_rows.hpp"
#include "ochimono/game/daily.hpp"
#include "ochimono/game/variations.hpp"

namespace ochimono::game {
namespace {

template <HasWell Falling>
Rules start_tetris(std::uint32_t seed, const Setup& setup) {
    return Falling(seed, setup.tetris, setup.seats[0].keys);
}

using ModernVersion = tetris::Modern::Version;
using GoalOf = tetris::Goal (*)(const tetris::Setup&);

template <const tetris::Goal& Goal>
tetris::Goal always(const tetris::Setup& /*setup*/) {
    return Goal;
}

tetris::Goal marathon_goal_of(const tetris::Setup& setup) {
    return setup.endless ? tetris::endless_goal : tetris::marathon_goal;
}

tetris::Goal::Levels levels_of(const tetris::Setup& setup) {
    return setup.custom ? setup.custom->goal.levels : tetris::Goal::Levels::fixed;
}

tetris::Goal sprint_goal_of(const tetris::Setup& setup) {
    return {.lines = setup.lines.value_or(usual_length), .levels = levels_of(setup)};
}

tetris::Goal dig_goal_of(const tetris::Setup& setup) {
    return {.garbage_rows = setup.lines.value_or(usual_length), .levels = levels_of(setup)};
}

template <GoalOf Goal, ModernVersion Version>
Rules start_modern(std::uint32_t seed, const Setup& setup) {
    return tetris::Modern(seed, setup.tetris, setup.seats[0].keys, Goal(setup.tetris), Version);
}

template <GoalOf Goal>
std::vector<StartRules> modern_versions() {
    return {start_modern<Goal, ModernVersion::rules_1>, start_modern<Goal, ModernVersion::rules_2>};
}

// Rules 3 change only narrow wells, so only the modes that may be custom have them.
template <GoalOf Goal>
std::vector<StartRules> customisable_versions() {
    std::vector<StartRules> versions = modern_versions<Goal>();
    versions.push_back(start_modern<Goal, ModernVersion::rules_3>);
    return versions;
}

template <HasWell Falling, typename Falling::Version Version>
Rules start_version(std::uint32_t seed, const Setup& setup) {
    return Falling(seed, setup.tetris, setup.seats[0].keys, Version);
}

template <HasWell Falling>
std::vector<StartRules> two_versions() {
    return {start_version<Falling, Falling::Version::rules_1>,
            start_version<Falling, Falling::Version::rules_2>};
}

template <ModernVersion Version>
Rules start_versus(std::uint32_t seed, const Setup& setup) {
    const auto& [first, second] = setup.seats;
    return Versus(
        seed, {{{setup.tetris, first.keys.handling, Version}, {setup.tetris, second.keys.handling, Version}}},
        {first.keys.held, second.keys.held}, setup.rounds);
}

Rules start_daily(std::uint32_t day, const Setup& setup) {
    tetris::Setup challenge = daily_challenge(day);
    challenge.kicks = setup.tetris.kicks;
    return tetris::Modern(day, challenge, setup.seats[0].keys, challenge.custom->goal,
                          ModernVersion::rules_3);
}

std::vector<int> from_to(int first, int last, int step = 1) {
    std::vector<int> levels;
    for (int value = first; value <= last; value += step) {
        levels.push_back(value);
    }
    return levels;
}

std::vector<Figure> versus_details() {
    std::vector<Figure> all = modern_details();
    all.insert(all.end(), {Figure::attack_a_piece, Figure::garbage_cleared});
    return all;
}

} // namespace

std::vector<Figure> modern_details() {
    using enum Figure;
    return {singles,        doubles,           triples,      quads,
            spin_singles,   spin_doubles,      spin_triples, mini_spins,
            perfect_clears, best_back_to_back, keys_a_piece};
}

// NOLINTNEXTLINE(readability-function-size): a table
std::vector<Mode> tetris_modes() {
    using enum Figure;
    using enum Action;
    const std::vector modern_actions{left, right, down, hard, cw, ccw, flip, hold};
    const std::vector arcade_actions{left, right, down, cw, ccw};
    std::vector classic_levels = from_to(0, 19);
    classic_levels.push_back(29);
    return {
        {.id = "marathon",
         .name = "Marathon",
         .aim = "Clear lines as it speeds up",
         .blurb = "Clear 150 lines while the pieces fall ever faster.",
         .icon = "...TO/.LTTO/LLLTJ",
         .versions = modern_versions<marathon_goal_of>(),
         .actions = modern_actions,
         .levels = from_to(1, 99),
         .menu_levels = from_to(1, 20),
         .may_be_endless = true,
         .ranking = Ranking{score},
         .medals = {2000, 30'000, 170'000, 400'000, 650'000},
         .judge = JudgeKind::modern,
         .left_panel = {level, lines, score},
         .right_panel = {finesse, seconds},
         .results = {score, lines, level, time, pieces_a_second, finesse, spins, best_combo},
         .details = modern_details()},
        {.id = "sprint",
         .name = "Sprint",
         .aim = "Clear {} lines",
         .blurb = "Clear {} lines as fast as you can.",
         .icon = ".IIII/IIII./.IIII",
         .scenery = "sprint",
         .versions = customisable_versions<sprint_goal_of>(),
         .actions = modern_actions,
         .lengths = {20, 40, 100, 1000},
         .may_be_custom = true,
         .ranking = Ranking{time, true},
         .medals = {any_finish, 4500, 3000, 1500, 1000},
         .online = true,
         .judge = JudgeKind::modern,
         .judged_for = Aim::sprint,
         .left_panel = {pieces_a_second, lines, time},
         .right_panel = {finesse},
         .results = {time, lines, pieces, pieces_a_second, finesse, finesse_faults},
         .details = modern_details(),
         .pace = lines},
        {.id = "ultra",
         .name = "Ultra",
         .aim = "Score for two minutes",
         .blurb = "Two minutes to score as much as you can.",
         .icon = "SS..Z/STTTZ/SSTZZ",
         .scenery = "ultra",
         .versions = modern_versions<always<tetris::ultra_goal>>(),
         .actions = modern_actions,
         .ranking = Ranking{score},
         .medals = {1000, 5000, 15'000, 40'000, 90'000},
         .online = true,
         .judge = JudgeKind::modern,
         .left_panel = {lines, score, time_left},
         .right_panel = {finesse, pieces_a_second},
         .results = {score, lines, pieces_a_second, finesse, attack, spins, best_combo},
         .details = modern_details()},
        {.id = "dig",
         .name = "Dig",
         .aim = "Clear {} garbage rows",
         .blurb = "Dig down through {} rows of garbage against the clock.",
         .icon = "..I../XXIXX/X.XXX",
         .scenery = "dig",
         .versions = customisable_versions<dig_goal_of>(),
         .actions = modern_actions,
         .lengths = {10, 18, 40, 100},
         .may_be_custom = true,
         .ranking = Ranking{time, true},
         .medals = {any_finish, 8000, 4000, 2000, 1000},
         .online = true,
         .judge = JudgeKind::modern,
         .judged_for = Aim::dig,
         .left_panel = {pieces, garbage_left, time},
         .right_panel = {finesse, pieces_a_second},
         .results = {time, garbage_left, pieces, pieces_a_second, finesse},
         .details = modern_details(),
         .pace = garbage_left},
        {.id = "zen",
         .name = "Zen",
         .aim = "Take your time",
         .blurb = "No gravity and no losing. Stack, think and practise.",
         .scenery = "zen",
         .versions = customisable_versions<always<tetris::zen_goal>>(),
         .tools = ToolsKind::practice,
         .timed = false,
         .actions = {left, right, down, hard, cw, ccw, flip, hold, finish},
         .may_be_custom = true,
         .judge = JudgeKind::modern,
         .judged_for = Aim::attack,
         .left_panel = {attack, lines, score},
         .right_panel = {finesse, pieces},
         .results = {score, lines, pieces, time, finesse, attack, spins, best_combo},
         .details = modern_details()},
        {.id = "finesse",
         .name = "Finesse",
         .aim = "Clear 20 lines, wasting no key",
         .blurb = "Learn the shortest keys. A piece that took too many comes back.",
         .scenery = "finesse",
         .versions = modern_versions<always<tetris::finesse_goal>>(),
         .tools = ToolsKind::finesse_drill,
         .actions = modern_actions,
         .ranking = Ranking{time, true},
         .medals = {any_finish, 120'000, 80'000, 40'000, 25'000},
         .judge = JudgeKind::modern,
         .left_panel = {lines, time},
         .right_panel = {finesse_faults},
         .results = {time, finesse, finesse_faults, lines, pieces, pieces_a_second},
         .details = modern_details(),
         .pace = lines},
        {.id = "classic",
         .name = "Classic",
         .aim = "The 1989 console rules",
         .blurb = "The NES rules to the frame. No hold, no hard drop, no mercy.",
         .icon = "JJJ.I/ZZJ.I/JZZ.I",
         .versions = two_versions<tetris::Classic>(),
         .tools = ToolsKind::classic_hint,
         .actions = arcade_actions,
         .board_height = 20,
         .levels = classic_levels,
         .menu_levels = classic_levels,
         .ranking = Ranking{score},
         .medals = {1000, 10'000, 100'000, 500'000, 999'999},
         .online = true,
         .judge = JudgeKind::classic,
         .left_panel = {level, lines, score},
         .right_panel = {drought, four_line_rate},
         .results = {score, lines, level, four_line_rate, time, transition_score, lines_burned},
         .details = {singles, doubles, triples, quads, keys_a_piece, i_pieces, o_pieces, t_pieces, s_pieces,
                     z_pieces, j_pieces, l_pieces}},
        {.id = "master",
         .name = "Master",
         .aim = "Reach level 999",
         .blurb = "The 1998 arcade rules. Climb through instant gravity to Grand Master.",
         .icon = "L.L.L/LLLLL/OOOOO",
         .versions = two_versions<tetris::Master>(),
         .reads_held_turns = true,
         .actions = arcade_actions,
         .board_height = 21,
         .levels = from_to(0, 998),
         .menu_levels = from_to(0, 900, 100),
         .ranking = Ranking{score},
         .medals = {400, 2000, 16'000, 66'000, 126'000},
         .left_panel = {next_grade, score},
         .right_panel = {level, time},
         .results = {grade, score, level, lines, time},
         .pace = level},
        {.id = "emperor",
         .name = "Emperor",
         .aim = "Eight columns, no kicks",
         .blurb = "Where this game began: the Tetris of a Japanese hobby tutorial.",
         .icon = ".OO./ZOOZ/ZZZZ",
         .versions = {start_tetris<tetris::Emperor>},
         .opening = Opening::any_key,
         .actions = {left, right, down, hard, cw},
         .board_width = tetris::Emperor::width,
         .board_height = 20,
         .levels = from_to(1, 99),
         .menu_levels = from_to(1, 15),
         .ranking = Ranking{score},
         .medals = {1000, 5000, 20'000, 55'000, 120'000},
         .left_panel = {lines, seconds},
         .right_panel = {level, score},
         .results = {score, lines, level, time}},
        {.id = "daily-tetris",
         .name = "Daily Tetris",
         .aim = "The same challenge for everyone",
         .blurb = "A new board, rule and goal each day.",
         .icon = ".T./TTT",
         .scenery = "daily",
         .versions = {start_daily},
         .dealt_by_day = true,
         .actions = modern_actions,
         .judge = JudgeKind::modern,
         .judged_for = Aim::sprint,
         .left_panel = {garbage_left, time_left, lines, time},
         .right_panel = {score},
         .results = {time, score, lines, pieces, pieces_a_second, finesse},
         .details = modern_details(),
         .pace = lines},
        {.id = "versus",
         .name = "Versus",
         .aim = "Be the last one standing",
         .blurb = "Send garbage until the other side tops out.",
         .scenery = "versus",
         .seats = 2,
         .versions = {start_versus<ModernVersion::rules_1>, start_versus<ModernVersion::rules_2>,
                      start_versus<ModernVersion::rules_3>},
         .actions = modern_actions,
         .may_be_custom = true,
         .online = true,
         .attack_delay = tetris::Garbage::wait,
         .judge = JudgeKind::modern,
         .judged_for = Aim::attack,
         .results = {rounds_won, rounds_lost, attack, attack_a_minute, pieces_a_second, lines, time},
         .details = versus_details(),
         .pace = attack},
    };
}

} // namespace ochimono::game
