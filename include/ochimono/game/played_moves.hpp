#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/match.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace ochimono::game {

/// A move in a replay: a piece locked, a pop or a discard.
struct PlayedMove {
    const Match& start;   ///< As the seat's last move left it, or as the round began.
    const Match& before;  ///< At the last moment before the move was made.
    const Events& events; ///< The seat's own, since `start`.
    const Event& event;   ///< The one of them that ends the move.
    Tick from;            ///< `Session::seek` to this tick offers the same choice again.
    Tick tick;            ///< In which it was made.
};

/// Plays a replay through, and stops at each move of one seat, in one round or in all. Reviews and fumens are
/// made this way.
Work<> for_each_move(const Replay& replay, int seat, std::function<void(const PlayedMove&)> visit,
                     std::optional<int> round = {});

/// The numbers of a replay's rounds, from 1, less those that an import left out.
std::vector<int> rounds_played(const Replay& replay);

/// The tick in which a seat last pressed `pop`, or 0.
Tick last_pop_press(std::span<const Input> inputs, int seat);

} // namespace ochimono::game
