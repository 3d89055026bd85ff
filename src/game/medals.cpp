// The targets are in the rows of the modes. Where they come from:
// - Sprint's Gold is the usual milestone of 40 lines in a minute, or 1.7 pieces a second, and its Diamond is
//   2.6 a second. Finesse is Sprint with a quarter to a third more time.
// - The other Modern modes were tried at those two paces, by the engine with no slips. In means of two or
//   three games it digs a row in 1.3 and 0.9 s, scores 59,000 and 87,000 in Ultra and about 850,000 in
//   Marathon, lasts 3:19 and 3:53 in Survival, sends 118 and 233 in Backfire, and makes combos of 85 in
//   4-wide.
// - Classic's Bronze is about level 6, by which half of the 492 players in Gray and Banerjee (2021) had
//   ended, and its Diamond is the maxout.
// - Master's are the arcade's scores for grades 8, 5, S1, S6 and GM.
// - Emperor's are about 10, 25, 60, 100 and 150 single lines.
// - Arcade's are about stages 2, 4, 6, 8 and 11.
// - Blitz's and Calm's follow the players of `bench drops`.
#include "ochimono/game/medals.hpp"

#include "ochimono/game/options.hpp"
#include "ochimono/game/variations.hpp"

#include <algorithm>

namespace ochimono::game {

std::string_view name_of(Medal medal) {
    constexpr std::array<std::string_view, 6> names{"", "Iron", "Bronze", "Silver", "Gold", "Diamond"};
    return names.at(static_cast<std::size_t>(medal));
}

std::optional<MedalLadder> MedalLadder::of(const Mode& mode, std::string_view options) {
    const std::vector<Option> chosen = list_options(options);
    if (mode.medals.empty() || std::ranges::count(chosen, "custom", &Option::key) > 0) {
        return std::nullopt;
    }
    const auto lines = std::ranges::find(chosen, "lines", &Option::key);
    if (lines == chosen.end()) {
        return MedalLadder{&mode, mode.lengths.empty() ? 0 : usual_length};
    }
    const auto offered =
        std::ranges::find(mode.lengths, lines->value, [](int each) { return std::to_string(each); });
    return offered == mode.lengths.end() ? std::nullopt : std::optional(MedalLadder{&mode, *offered});
}

std::optional<std::int64_t> MedalLadder::target(Medal medal) const {
    const std::int64_t listed = mode->medals.at(static_cast<std::size_t>(medal) - 1);
    return listed == any_finish ? std::nullopt : std::optional(listed * std::max(1, length));
}

Medal MedalLadder::medal_for(std::int64_t figure) const {
    return static_cast<Medal>(std::ranges::count_if(all_medals, [&](Medal medal) {
        const auto wanted = target(medal);
        return !wanted || (mode->ranking->lower_wins ? figure <= *wanted : figure >= *wanted);
    }));
}

} // namespace ochimono::game
