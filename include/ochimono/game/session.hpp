#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/game/replay.hpp"

#include <algorithm>

namespace ochimono::game {

/// Runs a match through the inputs from its present tick on, up to and including tick `last`. It stops sooner
/// after a tick that made events, and `events` then holds that tick's. False if there was nothing left to
/// run.
bool advance(Match& match, std::span<const Input>& inputs, Tick last, Events& events);

/// The final state of a replay.
Match play_out(const Replay& replay);

/// A replay cut off where `match` stands, with its result, so that it verifies.
Replay recording_up_to(const Match& match, Replay replay);

/// How a game against others ended: as the replay says, or else as a match's rounds show. `match` is its
/// final state. Nothing for a game played alone.
std::optional<Outcome> outcome_of(const Replay& replay, const Match& match);

/// A replay with a position in it. A game being played, watched, undone or taken over is one of these:
/// playing adds inputs at the end, watching moves the position, and a take-over cuts off what lies ahead.
class Session {
  public:
    /// One piece locked, or one pop.
    struct Move {
        Tick tick;
        std::int64_t pace; ///< The mode's pace figure just after it.
        Tick from = -1;    ///< Seeking to this tick takes the move back.
    };

    /// A move, a hold or a swap, with the ticks of a `Move`. A long game has many, and 32 bits hold a day.
    struct Step {
        std::int32_t tick;
        std::int32_t from;
    };

    /// How often a copy of the match is kept. Copies cost memory, and the ticks between them cost a seek
    /// time.
    static constexpr Tick keyframe_interval = 2 * one_minute;

    /// Starts before tick 0.
    explicit Session(Replay replay);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Mode& mode() const { return *replay_.mode; }
    [[nodiscard]] const Match& match() const { return match_; }

    /// Those in every tick that has been run so far, even if the position has gone back since.
    [[nodiscard]] const std::vector<Move>& moves(int seat = 0) const { return moves_[seat]; }

    /// What undo takes back, one at a time: the first seat's moves, holds and swaps.
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

    /// Adds an input for the tick that runs next. There must be no inputs ahead: `cut` first.
    void feed(Input input);

    /// Runs up to and including tick `last`, adding to `events`.
    void run_to(Tick last, Events& events);

    /// Goes to just after tick `last`, or to the start for -1. Over ticks that have been run before, this
    /// replays one `keyframe_interval` at most.
    void seek(Tick last);

    /// Forgets everything ahead of the position.
    void cut();

    void mark_assisted() { replay_.assisted = true; }
    void mark_touch(TouchPlay touch) { replay_.touch = std::max(replay_.touch, touch); }

    /// The game up to the position, with its result: a replay that verifies.
    [[nodiscard]] Replay recording() const;

  private:
    [[nodiscard]] std::span<const Input> inputs_ahead() const;
    void run(Tick last, Events* heard);
    void note(const Event& event);
    [[nodiscard]] Tick tick_before(const Event& event, Tick previous) const;

    Replay replay_;
    Match match_;
    std::vector<Match::Snapshot> keyframes_; // number n is about to run tick n * keyframe_interval
    std::array<std::vector<Move>, most_seats> moves_;
    std::vector<Step> steps_;
};

} // namespace ochimono::game
