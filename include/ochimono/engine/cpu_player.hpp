#pragma once

#include "ochimono/engine/hand.hpp"
#include "ochimono/engine/mind.hpp"
#include "ochimono/game/session.hpp"

#include <future>
#include <memory>

namespace ochimono::engine {

/// How fast a CPU player's hands are, in ticks.
struct Pace {
    Tick piece = 0;   ///< from a piece's entry to its hard drop, at least
    Tick pause = 0;   ///< from its entry to the first tap
    Tick key_gap = 0; ///< between taps; with 0 they all come in one tick
};

/// What happens when the time has come to move and the mind has not yet decided.
enum class Thinking : std::uint8_t {
    in_step,    ///< the game waits, and there is no other thread: the same game every time
    awaited,    ///< the game waits, but two players can think at once
    background, ///< the game goes on, so that no frame is ever late
};

/// A source of timed inputs for one side of a game under Modern or Versus rules.
class CpuPlayer {
  public:
    /// `side` is 0 for the first player and 1 for the second.
    CpuPlayer(std::unique_ptr<Mind> mind, Pace pace, int side, Thinking thinking)
        : mind_(std::move(mind)), pace_(pace), side_(side), thinking_(thinking) {}
    CpuPlayer(const CpuPlayer&) = delete;
    CpuPlayer& operator=(const CpuPlayer&) = delete;
    ~CpuPlayer();

    /// Starts thinking if there is a new piece. `act` does so too; calling this first lets two start
    /// together.
    void look(const game::Match& match);

    /// Its inputs for the tick that runs next. Call it before every tick. After a forfeit it gives `finish`.
    std::vector<Input> act(const game::Match& match);

    /// The game is paused. An outside bot would go on thinking, and fill the memory.
    void rest();

    /// What its mind did wrong, if it has forfeited.
    [[nodiscard]] const std::optional<std::string>& forfeit() const { return forfeit_; }

  private:
    struct Turn {
        int round = 0;
        int piece = 0;

        bool operator==(const Turn&) const = default;
    };

    /// A game in progress, with the match's tick at which its own clock began.
    struct Seat {
        const tetris::Modern* game;
        Turn turn;
        Tick start;
    };

    [[nodiscard]] std::optional<Seat> seat_in(const game::Match& match) const;
    [[nodiscard]] bool still_thinking() const;
    void take_thought();
    std::vector<Action> tap(Hand& hand, const tetris::Modern& game, Tick now);

    std::unique_ptr<Mind> mind_;
    Pace pace_;
    int side_;
    Thinking thinking_;
    std::optional<Turn> turn_;
    std::future<std::vector<Move>> thought_; // after `mind_`, so that it ends first
    std::optional<Hand> hand_;
    Tick next_tap_ = 0;
    Tick drop_from_ = 0;
    std::optional<std::string> forfeit_;
};

/// Runs a session up to and including tick `last` with these players' inputs, adding to `events`.
void run_with(std::span<CpuPlayer* const> players, game::Session& session, Tick last, Events& events);

} // namespace ochimono::engine
