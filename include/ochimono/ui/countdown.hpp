#pragma once

#include "ochimono/ui/screen.hpp"

#include <optional>

namespace ochimono::ui {

/// The beats before a game: "3, 2, 1", or "Ready" if there is only one.
class Countdown {
  public:
    explicit Countdown(int beats) : beats_(beats) {}

    /// Sounds each beat, counting from the first call. True once the game may start.
    bool run(Shell& shell, Tick now);

    void draw(Painter& painter, Box field) const;

    /// The next `run` counts from the top again.
    void rewind() { ends_.reset(); }

  private:
    int beats_;
    int showing_ = 0;
    std::optional<Tick> ends_;
};

} // namespace ochimono::ui
