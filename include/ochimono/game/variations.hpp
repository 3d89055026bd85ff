#pragma once

#include "ochimono/game/replay.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string_view>

namespace ochimono::game {

class JsonPlace;

inline constexpr int longest_length = 10'000; ///< The most lines or rows that a goal may ask for.
inline constexpr int usual_length = 40;
inline constexpr Tick longest_time_goal = 60 * one_minute;

/// The spins and the attack of TETR.IO's league in its second season.
tetris::Variation league_rules();

/// The custom games that come with ochimono. Their names are in English.
std::span<const tetris::Variation> presets();

/// The one of that name, in any letter case, or null.
const tetris::Variation* variation_named(std::span<const tetris::Variation> games, std::string_view name);

/// A custom game played alone. Its goal and its garbage decide the mode, and so what makes a personal best.
Replay new_custom_replay(const tetris::Variation& variation, std::uint32_t seed);

/// The mode's actions, less those that the set-up's rules take away.
std::vector<Action> actions_in(const Mode& mode, const Setup& setup);

/// Throws `BadInput`, naming the place and the cause, for an unknown rule or anything past a limit.
tetris::Variation read_variation(const JsonPlace& place);

/// Only what differs from the Modern rules.
nlohmann::ordered_json write_variation(const tetris::Variation& variation);

/// "srs+" or "srs".
tetris::Kicks read_kicks(const JsonPlace& place);

} // namespace ochimono::game
