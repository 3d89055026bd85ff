// The targets are in the rows of the modes. Where they come from:
// - The CPU levels of version 2, from one to three games each: Sprint 3, 5 and 9; Dig 5, 7 and 9; Marathon 1,
//   2, 3, 7 and 8; Ultra 1, 3, 7 and 9; Survival 1, 3, 5, 7 and 8; Backfire 1, 3, 5, 7 and 9; 4-wide 1, 2, 3,
//   5 and 8. Sprint's Diamond is the usual milestone of 40 lines in a minute, and Finesse is Sprint with a
//   quarter to a third more time.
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
