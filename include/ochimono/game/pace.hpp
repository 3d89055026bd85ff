#pragma once

#include "ochimono/game/session.hpp"

namespace ochimono::game {

/// How a game's pace figure went: its value at the start, at each change, and where the game stands.
using Pace = std::vector<Session::Move>;

Pace pace_of(const Session& session);

/// When each ten lines were reached; in Dig, each ten rows. Empty if the rules count none, and in a match.
std::vector<Tick> splits_of(const Match& match);

/// In a race, how many ticks `game` is behind `best`, which ran to the finish; negative if it is ahead. It is
/// the split at the last gain, until waiting has made any next split worse. Nothing while there is no
/// telling.
std::optional<Tick> time_behind(const Pace& game, const Pace& best);

} // namespace ochimono::game
