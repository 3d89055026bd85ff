#pragma once

#include "ochimono/drops/drops.hpp"
#include "ochimono/view/drops_field.hpp"

/// What a Duel adds to a field of Drops: the meter, and stones on their way in, out and to pieces.
namespace ochimono::view {

/// A tray of the stones that wait for one side.
struct StoneMeter {
    static constexpr float height = 34;

    Box box;
    const drops::Drops* game;

    /// Of the stone that is so many from the oldest.
    [[nodiscard]] Box place_of(int stone) const;

    /// The stones, how many they are, and how long it is until each batch falls.
    void draw(Painter& painter) const;
};

/// Outlines the cells that the waiting stones would fill, so that the player can see whether they fit.
void draw_stone_places(Painter& painter, const DropsFrame& frame, const drops::Drops& game);

/// A seat's stones as they fly to the other side's meter, cancel those on its own, or break in its field.
void draw_stone_effects(Painter& painter, const DropsFrame& frame, const RecentEvents& recent, int seat,
                        const StoneMeter& own, const StoneMeter& other);

} // namespace ochimono::view
