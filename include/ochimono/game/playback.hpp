#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/session.hpp"

namespace ochimono::game {

/// The presses that have not been released before tick `now`, those of the set-up included. One that was
/// released, or only tapped, still counts for `linger` ticks after it was made.
std::vector<Input> keys_down(const Replay& replay, Tick now, Tick linger = 0);

/// What lets go of those keys. After a break, they are not the ones that the player holds.
std::vector<Input> releases_of_keys_down(const Replay& replay, Tick now);

/// The game up to the session's position, marked as assisted, for a person to play on from `seat`. A machine
/// that had that seat moves to the other.
Replay take_over(const Session& session, int seat = 0);

/// The tick in which a person took an imported game over. Nothing if it is all as it was recorded, or ours.
std::optional<Tick> played_on_from(const Replay& replay);

/// A replay being watched.
class Playback {
  public:
    /// In quarters of the speed at which it was played.
    static constexpr std::array speeds{1, 2, 4, 8, 16, 32};

    /// Plays it through once, after which any seek is quick.
    static Work<Playback> of(Replay replay);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Tick position() const { return session_.match().time(); }
    [[nodiscard]] Tick length() const { return length_; }
    [[nodiscard]] bool at_end() const { return position() == length_; }
    [[nodiscard]] int speed() const { return speeds.at(speed_index_); }

    /// The tick in which each round of a match starts. Empty for a game for one.
    [[nodiscard]] const std::vector<Tick>& round_starts() const { return round_starts_; }

    /// Where it ends differently from the replay's `result`, if it does.
    [[nodiscard]] const std::optional<std::string>& difference() const { return difference_; }

    /// Stops at the slowest and at the fastest.
    void change_speed(int steps);

    /// Moves on by `elapsed` ticks of the viewer's time, adding to `events`.
    void run(Tick elapsed, Events& events);

    void seek(Tick time);

    /// To the start of a round, counted from 1. Before the first is the start, and after the last the end.
    void seek_round(int number);

    /// To just after the next move, or the one before; failing that, to the end or the start.
    void step(bool forward, int seat = 0);

  private:
    static constexpr int full_speed = 4;

    explicit Playback(Replay replay) : session_(std::move(replay)) {}

    Session session_;
    Tick length_ = 0;
    std::vector<Tick> round_starts_;
    std::optional<std::string> difference_;
    int speed_index_ = 2;
    Tick quarters_owed_ = 0;
};

} // namespace ochimono::game
