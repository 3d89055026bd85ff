#pragma once

#include "ochimono/game/source.hpp"
#include "ochimono/play/touch_follower.hpp"

#include <string>
#include <vector>

namespace ochimono::play {

/// A key, a button of one pad, or a finger.
struct Button {
    std::string name;
    int pad = -1;

    bool operator==(const Button&) const = default;
};

/// The source for a person at this machine, by keyboard, pad, mouse or touch. An action with several buttons
/// stays held until the last is let go.
class KeySource final : public game::Source {
  public:
    explicit KeySource(const game::Mode& mode)
        : controls_(mode.controls), presses_held_turns_(!mode.reads_held_turns) {}

    void press(const Button& button, Action action, Tick time);
    void release(const Button& button);
    void tap(const Input& input) { waiting_.push_back(input); }
    void follow(int seat, const Gesture& gesture) { follower_.add(seat, gesture); }

    /// Forgets what was pressed before a game that starts at `time`, and gives the keys that are still down.
    std::vector<Held> start(Tick time) override;
    /// The same for a game that goes on: the keys that are still down are pressed anew, except those that
    /// would drop a piece or pop a ball unseen.
    void press_held_keys() override;
    [[nodiscard]] bool has_input_waiting() const override {
        return !waiting_.empty() || follower_.has_news();
    }

    std::vector<Input> inputs_for(const game::Match& match) override;
    /// Every key counts as let go, since its real release may go to a menu or to another window.
    void pause() override;

  private:
    struct Down {
        Button button;
        Action action;
        Tick since;                        ///< In the program's time.
        std::optional<Tick> next_repeat{}; ///< In the game's ticks.
    };

    void tap_cursor(Action action);
    void repeat_cursor(Tick now);
    void press_again(std::initializer_list<Action> actions);

    game::Controls controls_;
    bool presses_held_turns_;

    std::vector<Down> down_; // Oldest first.
    std::vector<Input> waiting_;
    PieceFollower follower_;
};

} // namespace ochimono::play
