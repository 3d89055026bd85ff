#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/play/key_source.hpp"

namespace ochimono::play {

/// What has changed in a game since it was last asked.
struct GameChanges {
    Events events{};
    bool started = false; ///< The first tick is about to run.
    bool rewound = false; ///< By an undo or a redo.
    bool ended = false;
    bool left = false;                  ///< It was put aside or restarted before its end.
    std::optional<std::string> fault{}; ///< Why an outside bot gave up.
};

/// A game as the people at this machine meet it, whether it runs here or in a room online. Steering and
/// presenting need no more than this, so they are the same for both. Every time is the program's.
class Playable {
  public:
    enum class Phase : std::uint8_t { opening, running, ended };

    virtual ~Playable() = default;

    // A person's keys. Each call first runs the game up to its `time`. A seat with another source ignores
    // them.
    virtual void press(int seat, const Button& button, Action action, Tick time) = 0;
    virtual void release(const Button& button, Tick time) = 0;
    /// For when the real releases may go to a menu or to another window.
    virtual void release_keys() = 0;
    virtual void tap(int seat, const Input& input, Tick time) = 0;
    virtual void follow_gesture(int seat, const Gesture& gesture, Tick time) = 0;
    /// Notes for the replay and the record that the game is played by touch.
    virtual void mark_touch(game::TouchPlay touch) = 0;
    /// Runs the ticks before `time`, so that whatever happens at that time comes next.
    virtual void catch_up(Tick time) = 0;
    /// Whether a press has yet to reach the rules.
    [[nodiscard]] virtual bool has_input_waiting() const = 0;

    [[nodiscard]] virtual const game::Mode& mode() const = 0;
    [[nodiscard]] virtual const game::Setup& setup() const = 0;
    [[nodiscard]] virtual const game::Match& match() const = 0;
    /// The seats of the people at this machine.
    [[nodiscard]] virtual game::Seats own_seats() const = 0;
    [[nodiscard]] virtual Phase phase() const = 0;
    [[nodiscard]] virtual bool paused() const = 0;
    /// The length of the countdown, and the beat that it is on, or 0.
    [[nodiscard]] virtual int beats() const = 0;
    [[nodiscard]] virtual int beats_left() const = 0;
};

} // namespace ochimono::play
