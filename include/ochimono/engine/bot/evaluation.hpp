#pragma once

#include "ochimono/engine/bot/terms.hpp"
#include "ochimono/engine/movegen/board.hpp"
#include "ochimono/game/aim.hpp"

#include <optional>
#include <vector>

namespace ochimono::engine {

/// A position inside the search. It has no queue, so that it is cheap to copy.
struct SearchState {
    Board board{};
    std::optional<tetris::Kind> hold{};
    std::uint8_t back_to_back = 0; ///< as `Streaks::difficult`, but only 0 or 1 if no rule counts further
    std::uint8_t combo = 0;        ///< pieces in a row that have cleared lines
    std::uint8_t incoming = 0;
    std::uint8_t risen = 0;       ///< rows that lie under `board`, with holes as yet unknown
    std::uint8_t rows_to_dig = 0; ///< Dig's, or under another aim those that earn the garbage bonus
    std::uint8_t t_wait = 0;      ///< pieces expected before the queue's next T
};

using Weights = std::array<std::int16_t, terms::weight_count>;

/// The weights that self-play has found.
const Weights& weights_for(game::Aim aim);

/// What the future of a position is worth: the sum of its features, each times its weight.
/// The weights were learnt in ten columns, so a narrow board gets `evaluate_narrow` instead.
int evaluate(const SearchState& state, game::Aim aim, const Weights& weights);

/// Not tuned. It likes a low, flat stack with no holes, and a combo that is alive.
int evaluate_narrow(const SearchState& state);

struct Feature {
    int index;
    int amount;
};

/// What `evaluate` adds up, for tuning.
std::vector<Feature> features_of(const SearchState& state, game::Aim aim);

} // namespace ochimono::engine
