#pragma once

#include "ochimono/drops/drops.hpp"
#include "ochimono/play/touch.hpp"

#include <optional>
#include <vector>

namespace ochimono::play {

/// The input that puts the cursor on a cell.
Input pointing_at(Point cell);

/// The swaps that carry a `ball` towards a cell, as far as it can go. It is left where they put it.
std::vector<Input> carry(const drops::Drops& game, Point& ball, Point cell);

/// Recognises one finger on a field of Drops. A touch chooses the nearest ball and so shows its preview, a
/// drag carries it, and only a tap on the group that is chosen already pops.
class BallTouch {
  public:
    /// A touch is measured in parts of a cell, from the middle of the bottom left one, with y up.
    static constexpr int cell_parts = 100;

    std::vector<Input> read(const Touch& touch, const drops::Drops& game);

    /// The cell of the ball that a finger is on.
    [[nodiscard]] std::optional<Point> held() const {
        return stroke_ ? std::optional(stroke_->ball) : std::nullopt;
    }
    /// The cell whose group a tap would pop.
    [[nodiscard]] std::optional<Point> chosen() const { return chosen_; }

  private:
    struct Stroke {
        Touch first;
        Point first_ball;
        Point ball;
        bool pops = false;
        bool has_swapped = false;
    };

    std::vector<Input> begin(const Touch& touch, const drops::Drops& game);
    std::vector<Input> drag(Point to, const drops::Drops& game);

    std::optional<Stroke> stroke_;
    std::optional<Point> chosen_;
};

} // namespace ochimono::play
