#include "support/variations.hpp"

#include "ochimono/core/chance.hpp"
#include "ochimono/game/variations.hpp"

#include <nlohmann/json.hpp>

namespace ochimono::test {
namespace {

template <class Value>
Value one_of(Chance& chance, std::initializer_list<Value> values) {
    return values.begin()[chance.draw(static_cast<int>(values.size()))];
}

} // namespace

tetris::Variation any_variation(Chance chance) {
    using namespace tetris;
    Variation rules{
        .name = "Any rules",
        .gravity = one_of<std::optional<int>>(chance, {std::nullopt, 0, 8, Variation::highest_gravity}),
        .lock_delay =
            one_of<std::optional<int>>(chance, {std::nullopt, 0, 100, Variation::longest_lock_delay}),
        .previews = chance.draw(Variation::most_previews + 1),
        .hold = one_of(chance, {true, false}),
        .dealing = one_of(chance, {Dealing::bag, Dealing::two_rolls, Dealing::history, Dealing::uniform}),
        .kicks = one_of(chance, {Kicks::srs_plus, Kicks::srs}),
        .other_spins = one_of(chance, {OtherSpins::none, OtherSpins::mini, OtherSpins::full,
                                       OtherSpins::mini_plus, OtherSpins::full_plus}),
        .attack = one_of(chance, {AttackTable::guideline, AttackTable::multiplier, AttackTable::league}),
        .columns = one_of(chance, {4, 5, 6, 7, 8, 9, 10}),
        .rise_every = one_of(chance, {0, 0, Variation::shortest_rise, 3000}),
        .rise_quickens = one_of(chance, {true, false}),
        .backfire = one_of(chance, {0, 0, 50, Variation::most_backfire}),
        .messy = one_of(chance, {true, false}),
        .goal = one_of<Goal>(chance, {{}, {.lines = 20}, {.time = one_minute}, {.garbage_rows = 10}})};
    rules.goal.levels = one_of(chance, {Goal::Levels::fixed, Goal::Levels::by_lines});
    rules.surge = one_of(chance, {0, 4, Variation::most_extra_rows});
    rules.garbage_bonus = one_of(chance, {true, false});
    rules.perfect_rows = one_of(chance, {0, 5, 10});
    rules.perfect_chains = one_of(chance, {true, false});
    return rules;
}

game::Replay any_custom_game(std::uint32_t seed) {
    const tetris::Variation rules = any_variation(Chance(seed));
    if (seed % 4 < 2) {
        return game::new_custom_replay(rules, seed);
    }
    return game::new_replay(game::mode_named(seed % 4 == 2 ? "zen" : "versus"), seed,
                            {.tetris = {.custom = rules}});
}

std::string rules_text(const game::Replay& replay) {
    return std::string(replay.mode->id) + " " + game::write_variation(replay.setup.tetris.variation()).dump();
}

} // namespace ochimono::test
