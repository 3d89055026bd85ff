#pragma once

#include "ochimono/core/field.hpp"
#include "ochimono/core/time.hpp"

namespace ochimono::play {

/// One thing that a finger did. The recognisers that read these are values, with no device and no clock.
struct Touch {
    /// A touch is cancelled when the system takes it, as for a call. It then finishes no gesture.
    enum class Type : std::uint8_t { down, move, up, cancel };

    Type type = Type::down;
    int finger = 0;
    Point at{}; ///< in points with y down, unless the recogniser says otherwise
    Tick time = 0;
};

constexpr int squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Whether a distance is past the point at which a finger has left one step of a grid for the next, as -1, 0
/// or 1. That is past the middle, so a finger that shakes there does not step to and fro.
constexpr int step_for(int distance, int pitch) {
    const int edge = pitch * 7 / 10;
    return static_cast<int>(distance >= edge) - static_cast<int>(distance <= -edge);
}

} // namespace ochimono::play
