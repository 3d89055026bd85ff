#pragma once

#include "ochimono/engine/position.hpp"

namespace ochimono::engine {

/// What decides a CPU player's moves: the built-in search, or another program.
class Mind {
  public:
    Mind() = default;
    Mind(const Mind&) = delete;
    Mind& operator=(const Mind&) = delete;
    virtual ~Mind() = default;

    /// Legal moves, the most wanted first. It may take its time, and may throw `Forfeit`.
    virtual std::vector<Move> choose(const Position& position) = 0;

    /// No move will be wanted for a while.
    virtual void rest() {}

    /// Makes `choose` give up soon, now and from now on. Another thread may call this.
    virtual void interrupt() = 0;
};

} // namespace ochimono::engine
