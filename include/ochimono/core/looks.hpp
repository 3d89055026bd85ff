#pragma once

#include <cstdint>

/// Choices about the picture, which the settings keep and the renderer follows.
namespace ochimono {

/// How blocks are drawn. `automatic` is each game's own way, and `own` is the player's picture.
enum class Skin : std::uint8_t { automatic, glossy, connected, flat, neon, gem, bevel, pixel, own };

/// What marks the empty cells of a well.
enum class Grid : std::uint8_t { dots, lines, columns, none };

} // namespace ochimono
