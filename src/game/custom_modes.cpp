// The modes that keep the records of custom games. They differ in their preset and in what ranks a game.
#include "mode_rows.hpp"

namespace ochimono::game {
namespace {

using tetris::Variation;

// A replay of a preset does not spell out its rules, so a change to one needs a new version of its mode.
Variation survival_preset() {
    return {.name = "Survival", .rise_every = 3000, .rise_quickens = true};
}

Variation backfire_preset() {
    return {.name = "Backfire", .backfire = 100, .goal = {.time = 3 * one_minute}};
}

Variation four_wide_preset() {
    return {.name = "4-wide", .columns = 4, .goal = {.time = 2 * one_minute}};
}

Variation plain_preset() {
    return {};
}

template <Variation (*Preset)(), tetris::Modern::Version Version>
Rules start_custom(std::uint32_t seed, const Setup& setup) {
    tetris::Setup varied = setup.tetris;
    const tetris::Goal goal = varied.custom.emplace(setup.tetris.custom.value_or(Preset())).goal;
    return tetris::Modern(seed, varied, setup.seats[0].keys, goal, Version);
}

template <Variation (*Preset)()>
Mode with_preset(Mode row) {
    using enum Action;
    using enum tetris::Modern::Version;
    // These modes began under Modern's rules 2, so their own numbers are one behind.
    row.versions = {start_custom<Preset, rules_2>, start_custom<Preset, rules_3>};
    row.actions = {left, right, down, hard, cw, ccw, flip, hold};
    row.may_be_custom = true;
    row.preset = Preset();
    row.details = modern_details();
    return row;
}

} // namespace

std::vector<Mode> custom_modes() {
    using enum Figure;
    return {
        with_preset<survival_preset>({.id = "survival",
                                      .name = "Survival",
                                      .aim = "Outlast the rising floor",
                                      .blurb = "Garbage rises by itself. Last as long as you can.",
                                      .icon = ".ZZ../XXZZX/XXX.X",
                                      .scenery = "survival",
                                      .ranking = Ranking{time},
                                      .medals = {45'000, 70'000, 100'000, 150'000, 210'000},
                                      .judge = JudgeKind::modern,
                                      .judged_for = Aim::dig,
                                      .left_panel = {rows_risen, lines, time},
                                      .right_panel = {pieces_a_second},
                                      .results = {time, rows_risen, lines, pieces, pieces_a_second, finesse},
                                      .pace = lines}),
        with_preset<backfire_preset>(
            {.id = "backfire",
             .name = "Backfire",
             .aim = "Attack, and take it back",
             .blurb = "What you send comes back to you. Send as much as you can.",
             .icon = ".Z.X./ZZ.XX/Z..X.",
             .scenery = "backfire",
             .ranking = Ranking{attack},
             .medals = {2, 15, 50, 100, 200},
             .judge = JudgeKind::modern,
             .judged_for = Aim::attack,
             .left_panel = {attack_a_minute, attack, time_left},
             .right_panel = {pieces_a_second},
             .results = {attack, attack_a_minute, lines, time, pieces_a_second, spins, best_combo},
             .pace = attack}),
        with_preset<four_wide_preset>({.id = "4-wide",
                                       .name = "4-wide",
                                       .aim = "Keep the combo going",
                                       .blurb = "A well of four columns. Make one long combo.",
                                       .icon = "X..T.X/X.TTTX/XSS..X",
                                       .scenery = "4-wide",
                                       .ranking = Ranking{best_combo},
                                       .medals = {2, 6, 12, 25, 60},
                                       .judge = JudgeKind::modern,
                                       .judged_for = Aim::attack,
                                       .left_panel = {best_combo, lines, time_left},
                                       .right_panel = {pieces_a_second},
                                       .results = {best_combo, lines, attack, time, pieces, pieces_a_second},
                                       .pace = lines}),
        with_preset<plain_preset>(
            {.id = "custom",
             .name = "Custom",
             .aim = "Play by other rules",
             .blurb = "Change any rule, and keep the game under a name.",
             .icon = "?.?./.?.?/?.?.",
             .scenery = "custom",
             .ranking = Ranking{score},
             .judge = JudgeKind::modern,
             .left_panel = {lines, score, time_left},
             .right_panel = {attack_a_minute, pieces_a_second},
             .results = {score, lines, time, pieces_a_second, attack, attack_a_minute, spins, best_combo}}),
    };
}

} // namespace ochimono::game
