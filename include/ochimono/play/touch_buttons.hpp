#pragma once

#include "ochimono/core/input.hpp"
#include "ochimono/play/touch.hpp"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ochimono::play {

/// Recognises presses of buttons on the screen. A thumb cannot feel them, so the nearest takes the touch, and
/// a finger may slide from one to the next.
class TouchButtons {
  public:
    struct Place {
        Action action = Action::left;
        Point middle{};
    };

    /// The finger lets go of what it held, and presses this, if anything.
    struct Change {
        std::optional<Action> pressed{};

        bool operator==(const Change&) const = default;
    };

    static constexpr int reach = 72; ///< points

    std::optional<Change> read(const Touch& touch, std::span<const Place> places);
    [[nodiscard]] bool is_down(Action action) const;

    /// Null if none is within reach.
    static const Place* nearest(Point at, std::span<const Place> places);

  private:
    std::map<int, Place> held_; // by finger
};

} // namespace ochimono::play
