#pragma once

#include "ochimono/game/medals.hpp"
#include "ochimono/store/record.hpp"

#include <span>

/// Medals are never stored. They follow from the records, so they merge and are rebuilt with those.
namespace ochimono::store {

class Records;

/// The ladder that a game counts on. Nothing for one that is imported, assisted, custom or unranked.
std::optional<game::MedalLadder> ladder_of(const Record& record);

game::Medal medal_of(const Record& record);

/// The ranking figure of the best of these games on a ladder.
std::optional<std::int64_t> best_on(const game::MedalLadder& ladder, std::span<const Record> games);

/// The personal bests of every mode that has medals.
std::vector<Record> medal_bests(Records& records);

/// How many ladders have reached each medal and no higher, from iron to diamond.
std::array<int, game::all_medals.size()> count_medals(std::span<const Record> games);

} // namespace ochimono::store
