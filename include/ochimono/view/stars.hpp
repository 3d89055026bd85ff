#pragma once

#include "ochimono/view/widgets.hpp"

#include <bitset>

/// The Journey's stars, and what each is for.
namespace ochimono::view {

struct StarLine {
    enum class State : std::uint8_t { open, earned, missed };

    std::string words;
    State state = State::open;
    std::string value{}; ///< how the try stands
};

void draw_star(Painter& painter, Vec centre, float size, bool earned);

/// Three in a row.
void draw_stars(Painter& painter, Vec centre, float size, std::bitset<3> earned);

/// They share the height of `area`, each with its value on the right.
void draw_star_lines(Painter& painter, std::span<const StarLine> lines, Box area, float size = 18);

/// Beside a field, each over its value, so that the last stands on `bottom`.
void draw_star_column(Painter& painter, std::span<const StarLine> lines, const Column& column, float bottom);

} // namespace ochimono::view
