#pragma once

#include <cstdint>

namespace ochimono::view {

/// How much of a pop's outcome a field of Drops may show before it is made.
enum class DropsAid : std::uint8_t {
    none,
    slide, ///< What the player's settings allow: the first slide at most.
    chain, ///< Also every wave and the points. A game that shows this is assisted.
};

} // namespace ochimono::view
