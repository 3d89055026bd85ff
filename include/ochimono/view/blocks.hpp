#pragma once

#include "ochimono/core/field.hpp"
#include "ochimono/view/painter.hpp"

#include <functional>
#include <optional>

/// One block of a piece, in the skin that the game or the player has chosen.
namespace ochimono::view {

/// A game's own blocks. The player may choose another skin, but the colours stay the game's.
struct Blocks {
    Skin skin = Skin::glossy;
    std::array<Colour, 9> colours = colour::tiles; ///< by cell value
    std::optional<Colour> hollow{}; ///< In the pixel skin, I, O and T are rings of this colour.
};

/// Says whether two neighbouring cells are of one piece. They are given as steps from the block being drawn.
using Joined = std::function<bool(Point, Point)>;

/// The skin that these blocks are drawn in under the present settings. It is never `automatic`.
Skin skin_of(const Painter& painter, const Blocks& blocks);

void draw_block(Painter& painter, Box box, Cell cell, const Blocks& blocks, float opacity = 1,
                const Joined& joined = {});

/// One cell of a ghost piece, as strong as the settings say.
void draw_ghost_block(Painter& painter, Box box, Colour colour, const Blocks& blocks, const Joined& joined);

} // namespace ochimono::view
