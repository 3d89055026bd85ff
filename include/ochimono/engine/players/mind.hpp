#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/engine/bot/position.hpp"

#include <stdexcept>

namespace ochimono::engine {

/// What a bot did that loses it the game, worded to follow its name: "named an illegal move".
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What decides a CPU player's moves: the built-in search, or another program.
class Mind {
  public:
    Mind() = default;
    Mind(const Mind&) = delete;
    Mind& operator=(const Mind&) = delete;
    virtual ~Mind() = default;

    /// Legal moves, the most wanted first. It may take its time, and may throw `Forfeit`.
    virtual Work<std::vector<Move>> choose(Position position) = 0;

    static constexpr int least_effort = 35;

    /// The percentage of its player's usual time that the last choice is to take.
    [[nodiscard]] virtual int effort() const { return 100; }

    /// No move will be wanted for a while.
    virtual void rest() {}
};

} // namespace ochimono::engine
