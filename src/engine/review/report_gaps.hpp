#pragma once

#include "ochimono/engine/review/report.hpp"

#include <string_view>
#include <vector>

namespace ochimono::engine {

/// A game's figures beside their standards, each gap priced in what the game is played for.
struct PricedGaps {
    std::string_view unit{};  ///< in English, in the plural
    double whole = 0;         ///< the size of the result, in that unit
    bool beats_usual = false; ///< The result is better than the player's earlier games.
    std::vector<Gap> gaps{};  ///< those most worth showing first
};

PricedGaps price_gaps(const Facts& facts);

} // namespace ochimono::engine
