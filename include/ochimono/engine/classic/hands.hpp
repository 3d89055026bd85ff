#pragma once

namespace ochimono::engine::classic {

/// How a player moves pieces.
struct Hands {
    static constexpr int slowest = 2;
    static constexpr int fastest = 30;
    static constexpr int longest_reaction = 2000;

    int taps_a_second = 0; ///< Or 0 for one who holds the direction and lets DAS repeat it.
    int reaction = 400;    ///< in milliseconds

    bool operator==(const Hands&) const = default;
};

} // namespace ochimono::engine::classic
