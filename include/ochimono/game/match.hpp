#pragma once

#include "ochimono/game/replay.hpp"

#include <functional>

namespace ochimono::game {

/// One seat's own game within some rules. In a game for one that is the whole of them.
const auto& game_in_seat(const auto& rules, int seat) {
    if constexpr (requires { rules.rounds(); }) {
        return rules.game(seat);
    } else {
        return rules;
    }
}

/// One game in progress, as a value: a copy runs on exactly as the original does.
class Match {
  public:
    /// A replay's game before its first tick, under the version of the rules that the replay names.
    explicit Match(const Replay& replay)
        : rules_(replay.mode->versions.at(replay.rules - 1)(replay.seed, replay.setup)) {}

    /// Applies an input at the start of the tick that runs next. Its own `tick` is not read.
    void apply(const Input& input, Events& events);

    /// Runs ticks up to and including `last`. It stops sooner after a tick in which `events` is not empty, so
    /// that the caller can see the state that goes with each event.
    void run(Tick last, Events& events);

    /// The tick that runs next.
    [[nodiscard]] Tick now() const { return now_; }
    /// The last tick run.
    [[nodiscard]] Tick time() const { return now_ > 0 ? now_ - 1 : 0; }
    [[nodiscard]] Status status(int seat = 0) const;

    /// Of the seat's own game, which in a match is that of the present round.
    [[nodiscard]] Status round_status(int seat) const;
    /// Whether the tick in which the game finished has run.
    [[nodiscard]] bool ended() const { return ended_; }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// Null in a game for one.
    [[nodiscard]] const Rounds* rounds() const;

    /// Calls `visitor` with a seat's own game.
    [[nodiscard]] auto visit(int seat, auto visitor) const {
        return std::visit([&](const auto& rules) { return visitor(game_in_seat(rules, seat)); }, rules_);
    }

    /// A seat's own game, or null if it is under another rule set.
    template <RuleSet Wanted>
    [[nodiscard]] const Wanted* as(int seat = 0) const {
        return visit(seat, []<class Own>(const Own& game) -> const Wanted* {
            if constexpr (std::same_as<Own, Wanted>) {
                return &game;
            }
            return nullptr;
        });
    }

    /// Null if the game has none.
    [[nodiscard]] const tetris::Well* well(int seat = 0) const;

    /// Of the whole state. It is the same on every system, but may change from one release to the next.
    [[nodiscard]] std::uint64_t checksum() const;

    /// Gives the match back when it is called. A match takes the room of the largest rule set, and this only
    /// that of its own.
    using Snapshot = std::function<Match()>;
    [[nodiscard]] Snapshot snapshot() const;

    bool operator==(const Match&) const = default;

  private:
    Match(const auto& game, Tick next_tick, bool has_ended)
        : rules_(game), now_(next_tick), ended_(has_ended) {}

    Rules rules_;
    Tick now_ = 0;
    bool ended_ = false;
};

} // namespace ochimono::game
