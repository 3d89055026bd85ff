#include "support/facts.hpp"

#include <random>

namespace ochimono::test {
namespace {

using engine::Count;

std::int64_t up_to(std::mt19937& chance, std::int64_t most) {
    return static_cast<std::int64_t>(chance() % static_cast<std::uint64_t>(most + 1));
}

engine::Counts random_counts(std::mt19937& chance, std::int64_t length, int played, std::int64_t won) {
    using enum Count;
    engine::Counts counts;
    counts[Count::time] = length;
    counts[Count::rounds] = played;
    counts[rounds_won] = won;
    counts[moves] = up_to(chance, length / 400);
    const auto draw = [&](Count count, std::int64_t most) { counts[count] = up_to(chance, most); };
    draw(lines, counts[moves] / 2);
    draw(big_lines, counts[lines]);
    draw(score, 300 * counts[lines]);
    for (const Count source : {spin_attack, quad_attack, perfect_clear_attack, other_attack}) {
        draw(source, counts[moves] / 4);
        counts[attack] += counts[source];
    }
    draw(closing_attack, std::min(counts[attack], 25 * won));
    draw(moves_on_garbage, counts[moves]);
    draw(dug, std::min(counts[lines], counts[moves_on_garbage]));
    draw(own_rows, 12 * counts[moves]);
    draw(t_pieces, counts[moves] / 6);
    draw(t_spins, counts[t_pieces]);
    draw(wasteful_moves, counts[moves]);
    counts[extra_keys] = 2 * counts[wasteful_moves];
    counts[keys] = 3 * counts[moves] + counts[extra_keys];
    draw(pauses, counts[moves] / 10);
    counts[paused] = 1000 * counts[pauses];
    draw(unforced_losses, up_to(chance, 3) == 0 ? played - won : 0);
    draw(chains, counts[moves]);
    draw(balls_left, 3);
    counts[in_sight] = counts[score] + up_to(chance, counts[score]);
    return counts;
}

} // namespace

engine::Facts random_facts(std::uint32_t seed) {
    std::mt19937 chance(seed);
    std::vector<const game::Mode*> modes;
    for (const game::Mode& mode : game::modes()) {
        if (mode.judge != game::JudgeKind::none) {
            modes.insert(modes.end(), mode.seats > 1 ? 5 : 1, &mode);
        }
    }
    engine::Facts facts{.mode = modes[chance() % modes.size()], .status = static_cast<Status>(chance() % 3)};
    const game::Match start(game::new_replay(*facts.mode, 1));
    if (const auto* modern = start.as<tetris::Modern>()) {
        facts.goal = modern->goal();
    }
    const std::int64_t time = 1 + up_to(chance, 2 * one_minute);
    if (facts.mode->seats > 1) {
        const std::int64_t won = up_to(chance, 1) + (facts.status == Status::won ? 2 : 0);
        facts.own = random_counts(chance, time, 3, won);
        facts.other = random_counts(chance, time, 3, 3 - won);
        return facts;
    }
    facts.own = random_counts(chance, time, 1, 0);
    if (chance() % 2 == 0) {
        facts.other = random_counts(chance, 1 + up_to(chance, 6 * one_minute), 3, 0);
    }
    if (facts.status == Status::over && facts.mode->game == game::Game::tetris) {
        facts.collapse = {1, static_cast<int>(chance() % 4), static_cast<int>(chance() % 20)};
    }
    return facts;
}

} // namespace ochimono::test
