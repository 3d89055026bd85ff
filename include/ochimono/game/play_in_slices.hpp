#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/session.hpp"

#include <optional>

namespace ochimono::game {

/// How much of a game is played in about a millisecond.
inline constexpr Tick ticks_a_slice = 20 * one_second;

/// As `play_out`, for a job in the background. The replay must outlive it.
Work<Match> play_in_slices(const Replay* replay);

/// A session that has sought to just after tick `last`, or else to the replay's end.
Work<Session> session_at(Replay replay, std::optional<Tick> last = {});

} // namespace ochimono::game
