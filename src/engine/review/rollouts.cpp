#include "ochimono/engine/review/rollouts.hpp"

#include "rollout_player.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

constexpr int rollout_turns = 12;
constexpr int turns_after_line = 5;
constexpr int rollouts_of_line = 12;

// Most alternatives fall behind at once, so each pass gives more rollouts to fewer.
struct RolloutPass {
    int rollouts;
    std::size_t kept;
};
constexpr std::array<RolloutPass, 3> rollout_passes{{{6, 3}, {8, 2}, {10, 1}}};
constexpr int fewest_in_all = 32;
constexpr int most_in_all = 72;

int with_effort(int rollouts, const RolloutSetting& setting) {
    return std::max(2, rollouts * setting.effort / 100);
}

bool is_clear_of(const Lead& lead, int mark, int errors) {
    const std::int64_t distance = lead.mean() - mark;
    return distance * distance > errors * errors * lead.noise();
}

bool needs_more(const Lead& lead, const RolloutSetting& setting) {
    return lead.rollouts() < with_effort(fewest_in_all, setting) ||
           (lead.rollouts() < with_effort(most_in_all, setting) && !is_clear_of(lead, setting.mistake, 2));
}

Work<> roll_out_once(RolloutPlayer& player, const RolloutSetting& setting, const Move& played,
                     std::span<Alternative> alternatives, Chance& chance) {
    const Future future = Future::draw(setting.position, setting.pressure, chance);
    const int as_played = player.outcome_of({&played, 1}, future, rollout_turns);
    for (Alternative& other : alternatives) {
        co_await EndOfSlice{};
        other.lead.add(player.outcome_of({&other.move, 1}, future, rollout_turns) - as_played);
    }
    co_return {};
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

Work<std::optional<Alternative>> best_alternative(RolloutSetting setting, Move played,
                                                  std::vector<Move> others) {
    RolloutPlayer player(setting.position, setting.aim, setting.tucks);
    std::vector<Alternative> alternatives(others.size());
    std::ranges::transform(others, alternatives.begin(), [](const Move& move) { return Alternative{move}; });
    Chance chance(1);
    for (const RolloutPass& pass : rollout_passes) {
        for (int left = with_effort(pass.rollouts, setting); left > 0 && !alternatives.empty(); --left) {
            co_await roll_out_once(player, setting, played, alternatives, chance);
        }
        std::erase_if(alternatives, [](const Alternative& other) {
            return other.lead.mean() <= 0 && is_clear_of(other.lead, 0, 1);
        });
        std::ranges::stable_sort(alternatives, std::greater{},
                                 [](const Alternative& other) { return other.lead.mean(); });
        alternatives.resize(std::min(alternatives.size(), pass.kept));
    }
    while (!alternatives.empty() && alternatives.front().lead.mean() > 0 &&
           needs_more(alternatives.front().lead, setting)) {
        co_await roll_out_once(player, setting, played, alternatives, chance);
    }
    co_return alternatives.empty() ? std::nullopt : std::optional(alternatives.front());
}

Work<Lead> lead_of_line(RolloutSetting setting, std::vector<Move> line, std::vector<Move> other) {
    RolloutPlayer player(setting.position, setting.aim, setting.tucks);
    const int turns = static_cast<int>(std::max(line.size(), other.size())) + turns_after_line;
    Chance chance(2);
    Lead lead;
    while (lead.rollouts() < with_effort(rollouts_of_line, setting)) {
        const Future future = Future::draw(setting.position, setting.pressure, chance);
        lead.add(player.outcome_of(line, future, turns) - player.outcome_of(other, future, turns));
        co_await EndOfSlice{};
    }
    co_return lead;
}

} // namespace ochimono::engine
