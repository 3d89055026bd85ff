#include "ochimono/store/medals.hpp"

#include "ochimono/store/records.hpp"

#include <algorithm>
#include <iterator>

namespace ochimono::store {

std::optional<game::MedalLadder> ladder_of(const Record& record) {
    return record.ranking_value ? game::MedalLadder::of(*record.mode, record.options) : std::nullopt;
}

game::Medal medal_of(const Record& record) {
    const auto ladder = ladder_of(record);
    return ladder ? ladder->medal_for(std::abs(*record.ranking_value)) : game::Medal::none;
}

std::optional<std::int64_t> best_on(const game::MedalLadder& ladder, std::span<const Record> games) {
    std::optional<std::int64_t> highest;
    for (const Record& record : games) {
        if (record.mode == ladder.mode && ladder_of(record) == ladder) {
            highest = std::max(highest, record.ranking_value);
        }
    }
    return highest ? std::optional(std::abs(*highest)) : std::nullopt;
}

std::vector<Record> medal_bests(Records& records) {
    std::vector<Record> all;
    for (const game::Mode& mode : game::modes()) {
        if (!mode.medals.empty()) {
            std::ranges::move(records.bests(mode), std::back_inserter(all));
        }
    }
    return all;
}

std::array<int, game::all_medals.size()> count_medals(std::span<const Record> games) {
    std::array<int, game::all_medals.size()> counts{};
    std::vector<game::MedalLadder> counted;
    for (const Record& record : games) {
        const auto ladder = ladder_of(record);
        if (!ladder || std::ranges::count(counted, *ladder) > 0) {
            continue;
        }
        counted.push_back(*ladder);
        if (const game::Medal medal = ladder->medal_for(*best_on(*ladder, games));
            medal != game::Medal::none) {
            ++counts.at(static_cast<std::size_t>(medal) - 1);
        }
    }
    return counts;
}

} // namespace ochimono::store
