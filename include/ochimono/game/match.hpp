#pragma once

#include "ochimono/game/modes.hpp"

namespace ochimono::game {

/// One game in progress, as a value: a copy runs on exactly as the original does.
class Match {
  public:
    Match(const Mode& mode, std::uint32_t seed, const Setup& setup) : rules_(mode.start(seed, setup)) {}

    /// Applies an input at the start of the tick that runs next. Its own `tick` is not read.
    void apply(const Input& input, Events& events);

    /// Runs ticks up to and including `last`. It stops sooner after a tick in which `events` is not empty, so
    /// that the caller can see the state that goes with each event.
    void run(Tick last, Events& events);

    /// The tick that runs next.
    [[nodiscard]] Tick now() const { return now_; }

    /// The last tick run.
    [[nodiscard]] Tick time() const { return now_ > 0 ? now_ - 1 : 0; }

    [[nodiscard]] Status status() const;

    /// Whether the tick in which the game finished has run.
    [[nodiscard]] bool ended() const { return ended_; }

    [[nodiscard]] const Rules& rules() const { return rules_; }

    /// Null under any other rule set.
    template <class RuleSet>
    [[nodiscard]] const RuleSet* as() const {
        return std::get_if<RuleSet>(&rules_);
    }

    /// The first player's well; null in Drops.
    [[nodiscard]] const tetris::Well* well() const;

    bool operator==(const Match&) const = default;

  private:
    Rules rules_;
    Tick now_ = 0;
    bool ended_ = false;
};

} // namespace ochimono::game
