#pragma once

#include "ochimono/engine/review/review.hpp"
#include "ochimono/engine/review/rollouts.hpp"

namespace ochimono::engine {

/// All that the grade and the reason of a move are read from. The lines use only the pieces in sight.
struct Measurement {
    std::vector<Move> played{};
    std::vector<Move> better{}; ///< the same line if nothing did better
    int loss = 0;               ///< in the bot's scores
    bool by_own_plan = false;   ///< It would have lost more but for the player's next moves.
};

/// Measures the first move of `game`, whose other scenes are what the player did next.
Work<Measurement> measure_move(RolloutSetting setting, std::span<const ModernScene> game);

} // namespace ochimono::engine
