#include "game_picker.hpp"

#include "ochimono/game/variations.hpp"
#include "ochimono/ui/custom/rules_choice.hpp"
#include "ochimono/ui/kit/shell.hpp"

#include <algorithm>
#include <numeric>

namespace ochimono::ui {
namespace {

/// The choice that is `by` further round than `now`.
template <class Choice>
Choice beside(const std::vector<Choice>& choices, const Choice& now, int by) {
    const auto count = std::ssize(choices);
    return choices[(std::ranges::find(choices, now) - choices.begin() + by + count) % count];
}

bool takes_rules(const game::Mode& mode) {
    return mode.may_be_custom && !net::is_race(mode);
}

RulesChoice rules_of_room(Shell& shell) {
    return {shell, "online.custom"};
}

game::Replay usual_game_of(const game::Mode& mode, Shell& shell) {
    const int rounds = std::clamp(shell.files().choices().number("online.rounds", 2), 1, net::most_rounds);
    return game::new_replay(
        mode, 0,
        {.tetris = {.custom = takes_rules(mode) ? rules_of_room(shell).chosen() : std::nullopt},
         .rounds = net::is_race(mode) ? 1 : rounds});
}

} // namespace

game::Replay last_room_game(Shell& shell) {
    const store::Choices& choices = shell.files().choices();
    const std::vector<const game::Mode*> modes = net::online_modes();
    const auto last = std::ranges::find(modes, choices.text("online.mode"), &game::Mode::id);
    return usual_game_of(last != modes.end() ? **last : *modes.front(), shell);
}

Rows GamePicker::rows() {
    const game::Mode& mode = *game().mode;
    const game::Setup& now = game().setup;
    Rows all{mode_row()};
    if (!net::is_race(mode)) {
        std::vector<int> rounds(net::most_rounds);
        std::iota(rounds.begin(), rounds.end(), 1);
        all.push_back(number_row(tr("Rounds to win"), rounds, now.rounds,
                                 [](game::Setup& setup, int wins) { setup.rounds = wins; }));
    }
    if (takes_rules(mode)) {
        all.push_back(
            {.label = tr("Rules"), .value = rules_name(now.tetris.custom), .adjust = [this](int by) {
                 rules_of_room(shell_).step(by);
                 game::Replay changed = game();
                 changed.setup.tetris.custom = rules_of_room(shell_).chosen();
                 pick(changed);
             }});
    }
    if (!mode.menu_levels.empty()) {
        all.push_back(number_row(tr("Level"), mode.menu_levels,
                                 now.tetris.level.value_or(mode.levels.front()),
                                 [](game::Setup& setup, int level) { setup.tetris.level = level; }));
    }
    if (!mode.lengths.empty()) {
        all.push_back(number_row(tr("Length"), mode.lengths, now.tetris.lines.value_or(game::usual_length),
                                 [](game::Setup& setup, int lines) { setup.tetris.lines = lines; }));
    }
    return all;
}

// Quick presses build on one another, before the server has answered the first.
const game::Replay& GamePicker::game() const {
    return shell_.now() < picked_until_ ? picked_ : client_.room().game;
}

Row GamePicker::mode_row() {
    return {.label = tr("Game"), .value = tr(game().mode->name), .adjust = [this](int by) {
                pick(usual_game_of(*beside(net::online_modes(), game().mode, by), shell_));
            }};
}

Row GamePicker::number_row(std::string label, std::vector<int> numbers, int now,
                           std::function<void(game::Setup&, int)> set) {
    return {.label = std::move(label),
            .value = std::to_string(now),
            .adjust = [this, now, numbers = std::move(numbers), set = std::move(set)](int by) {
                game::Replay changed = game();
                set(changed.setup, beside(numbers, now, by));
                pick(changed);
            }};
}

void GamePicker::pick(const game::Replay& picked) {
    picked_ = picked;
    picked_until_ = shell_.now() + one_second;
    client_.pick_game(picked);
    store::Choices& choices = shell_.files().choices();
    choices.set("online.mode", std::string(picked.mode->id));
    if (!net::is_race(*picked.mode)) {
        choices.set("online.rounds", picked.setup.rounds);
    }
}

} // namespace ochimono::ui
