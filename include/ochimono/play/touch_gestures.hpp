#pragma once

#include "ochimono/core/input.hpp"
#include "ochimono/play/touch.hpp"

#include <map>
#include <optional>
#include <vector>

namespace ochimono::play {

/// What a finger asks of the falling piece.
struct Gesture {
    /// One column, one row, a turn, the hold or the hard drop. With none, the finger has stopped pushing
    /// sideways.
    std::optional<Action> action{};
    Tick age = 0; ///< For a row or the hard drop: how long the finger has been on its way down.

    bool operator==(const Gesture&) const = default;
};

/// Recognises the gestures of Tetris. Each finger counts alone, so one can turn the piece that another drags.
///
/// A drag down and a flick begin alike, so both lower the piece, and the flick is told when the finger lifts.
class Gestures {
  public:
    struct Layout {
        int middle = 0;        ///< A tap to the left of this turns the piece left.
        int sensitivity = 100; ///< percent
    };

    static constexpr int column_pitch = 22; ///< points, at a sensitivity of 100
    static constexpr int row_pitch = 14;

    std::vector<Gesture> read(const Touch& touch, const Layout& layout);

  private:
    struct Sample {
        Point at;
        Tick time = 0;
    };

    /// A finger's way straight up or down, since it last went another way.
    struct Run {
        Tick since = 0; ///< its start, or the end of its last rest
        int length = 0; ///< down is positive
        int rows = 0;
    };

    struct Stroke {
        Sample first{};
        std::vector<Sample> recent{}; ///< oldest first
        Sample counted{};             ///< The stroke up to here has been given a direction.
        int across = 0;               ///< from the middle of the piece's column
        std::optional<Run> run{};
        Tick steers_from = 0; ///< Until then, sideways is only the hook at the end of a flick.
        bool is_tap = true;
        bool pushes = false;
        bool may_hold = true;
    };

    static void move(Stroke& stroke, Sample sample, const Layout& layout, std::vector<Gesture>& found);
    static void move_across(Stroke& stroke, int by, const Layout& layout, std::vector<Gesture>& found);
    static void move_along(Stroke& stroke, Sample from, const Layout& layout, std::vector<Gesture>& found);
    static bool is_flick(const Stroke& stroke, Tick now);

    std::map<int, Stroke> strokes_;
};

} // namespace ochimono::play
