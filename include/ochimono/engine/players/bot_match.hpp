#pragma once

#include "ochimono/game/source.hpp"

#include <functional>

namespace ochimono::engine {

inline constexpr Tick longest_bot_game = 10 * one_minute;

/// One round of Versus or Duel between two machines, with nobody watching.
struct BotGame {
    std::optional<int> winner; ///< nobody if both top out together, or both last to `longest_bot_game`
    game::Match match;
    game::Replay replay;
};

/// `watch` is shown each tick in which something happens.
BotGame play_bot_game(game::Source& first, game::Source& second, game::Replay start,
                      const std::function<void(const game::Match&, const Events&)>& watch = {});

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval for a share of wins.
Interval wilson_interval(double wins, int games);

} // namespace ochimono::engine
