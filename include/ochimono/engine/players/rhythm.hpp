#pragma once

#include "ochimono/core/chance.hpp"
#include "ochimono/engine/bot/position.hpp"

namespace ochimono::engine {

/// A person's time: quick on easy pieces and slow on hard ones, around a steady mean.
class Rhythm {
  public:
    explicit Rhythm(std::uint32_t seed) : chance_(seed) {}

    /// The percentage of its usual time that a move takes. Each move of a game is given in turn.
    int effort_for(const Position& position, const Move& move, bool from_memory);

  private:
    Chance chance_;
    Board expected_;
    int usual_ = 100; // the difficulty of recent moves
};

} // namespace ochimono::engine
