#include "ochimono/engine/review/rollouts.hpp"

#include "rollout_player.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

constexpr int rollout_turns = 8;
constexpr int turns_after_line = 4;

// Most rivals fall behind at once, so each heat gives more rollouts to fewer.
struct Heat {
    int rollouts;
    std::size_t survivors;
};
constexpr std::array<Heat, 3> heats{{{6, 3}, {8, 2}, {12, 1}}};
constexpr int fewest_in_final = 20;
constexpr int most_in_final = 80;

int with_effort(int rollouts, const RolloutSetting& setting) {
    return std::max(2, rollouts * setting.effort / 100);
}

bool is_clear_of(const Lead& lead, int mark, int errors) {
    const std::int64_t distance = lead.mean() - mark;
    return distance * distance > errors * errors * lead.noise();
}

Work<Lead> run_final(RolloutPlayer& player, const RolloutSetting& setting, std::span<const Move> line,
                     std::span<const Move> other, int turns) {
    Chance chance(2);
    Lead lead;
    while (
        lead.rollouts() < with_effort(fewest_in_final, setting) ||
        (lead.rollouts() < with_effort(most_in_final, setting) && !is_clear_of(lead, setting.mistake, 3))) {
        const Future future = Future::draw(setting.position, setting.pressure, chance);
        lead.add(player.outcome_of(line, future, turns) - player.outcome_of(other, future, turns));
        co_await EndOfSlice{};
    }
    co_return lead;
}

} // namespace

void Lead::add(int difference) {
    ++rollouts_;
    sum_ += difference;
    squares_ += std::int64_t{difference} * difference;
}

std::int64_t Lead::noise() const {
    return rollouts_ > 1 ? (squares_ - sum_ * sum_ / rollouts_) / (rollouts_ - 1) / rollouts_ : 0;
}

int Lead::beyond_noise() const {
    return mean() > 0 ? static_cast<int>(std::max<std::int64_t>(0, mean() - noise() / mean())) : 0;
}

// The winner of the heats has had luck in them, so its lead is measured afresh.
Work<std::optional<Rival>> best_rival(RolloutSetting setting, Move played, std::vector<Move> rivals) {
    RolloutPlayer player(setting.position, setting.aim, setting.tucks);
    std::vector<Rival> field(rivals.size());
    std::ranges::transform(rivals, field.begin(), [](const Move& move) { return Rival{move}; });
    Chance chance(1);
    for (const Heat& heat : heats) {
        for (int left = with_effort(heat.rollouts, setting); left > 0 && field.size() > heat.survivors;
             --left) {
            const Future future = Future::draw(setting.position, setting.pressure, chance);
            const int as_played = player.outcome_of({&played, 1}, future, rollout_turns);
            for (Rival& rival : field) {
                rival.lead.add(player.outcome_of({&rival.move, 1}, future, rollout_turns) - as_played);
                co_await EndOfSlice{};
            }
        }
        std::ranges::stable_sort(field, std::greater{}, [](const Rival& rival) { return rival.lead.mean(); });
        field.resize(std::min(field.size(), heat.survivors));
    }
    if (field.empty() || field.front().lead.mean() < 0) {
        co_return std::nullopt;
    }
    Rival best = field.front();
    best.lead = co_await run_final(player, setting, {&best.move, 1}, {&played, 1}, rollout_turns);
    co_return best;
}

Work<Lead> lead_of_line(RolloutSetting setting, std::vector<Move> line, std::vector<Move> other) {
    RolloutPlayer player(setting.position, setting.aim, setting.tucks);
    const int turns = static_cast<int>(std::max(line.size(), other.size())) + turns_after_line;
    setting.mistake = 0;
    setting.effort /= 4;
    co_return co_await run_final(player, setting, line, other, turns);
}

} // namespace ochimono::engine
