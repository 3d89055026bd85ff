#pragma once

namespace ochimono::engine {

/// How fast garbage comes at some point of a game, in thousandths of a row for each piece.
struct Pressure {
    int attacks = 0;    ///< by way of the meter
    int floor = 0;      ///< rising by itself
    bool messy = false; ///< Each row has a hole of its own.

    bool operator==(const Pressure&) const = default;
};

} // namespace ochimono::engine
