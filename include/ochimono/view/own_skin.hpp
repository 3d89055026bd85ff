#pragma once

#include "ochimono/core/field.hpp"
#include "ochimono/platform/image.hpp"

/// A player's own skin: a PNG that is one row of squares, one for each kind of block.
namespace ochimono::view {

inline constexpr std::size_t largest_skin_file = std::size_t{1} << 20;

/// Throws `BadInput` with the cause, in the player's language. A wrong size is found before any decoding.
platform::Image skin_from_png(std::string_view bytes);

/// Which square of the row draws a cell. Nothing for garbage, if the row has only the seven pieces.
std::optional<int> square_for(const platform::Image& strip, Cell cell);

} // namespace ochimono::view
