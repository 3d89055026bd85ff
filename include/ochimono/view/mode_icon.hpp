#pragma once

#include "ochimono/view/painter.hpp"

namespace ochimono::view {

/// A small picture, as large as fits in `box`, against its left or in its middle. Slashes part the rows of
/// `icon`. A letter is that piece's block, a digit that kind of ball, and "?" an empty frame.
void draw_mode_icon(Painter& painter, Box box, std::string_view icon, Align align = Align::left);

} // namespace ochimono::view
