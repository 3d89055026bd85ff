#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/ui/screen.hpp"

namespace ochimono::ui {

/// The action that a press has in a scheme, if any.
std::optional<Action> action_of(const store::Settings& settings, store::Scheme scheme, const Signal& press);

/// The releases of the keys that are still down at the end of a replay.
std::vector<Input> releases_after(const game::Replay& replay);

/// The buttons that are down in a game. An action with several stays held until the last is let go.
class HeldButtons {
  public:
    void press(const Signal& button, const Input& meaning);

    /// The release to send, if that was the last button of its action.
    std::optional<Input> release(const Signal& button);
    std::vector<Input> release_all();

    /// For a game that starts at `now`.
    [[nodiscard]] std::vector<tetris::Held> held_at(Tick now) const;

    /// The next repeat of the newest held cursor key that is due by `now`. Its tick is the time that it fell
    /// due.
    std::optional<Input> take_repeat(Tick now);

  private:
    struct Down {
        std::string name;
        int pad;
        Input meaning;
        Tick since;
        Tick next_repeat;
    };

    std::vector<Down> down_;
};

} // namespace ochimono::ui
