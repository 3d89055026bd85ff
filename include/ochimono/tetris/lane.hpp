#pragma once

#include "ochimono/core/field.hpp"
#include "ochimono/tetris/variation.hpp"

namespace ochimono::tetris {

/// The columns in the middle of a Modern field that are open for play. Any others are walls of garbage.
struct Lane {
    int columns = Variation::most_columns;

    [[nodiscard]] int first() const { return (Variation::most_columns - columns) / 2; }
    [[nodiscard]] bool is_narrow() const { return columns < Variation::most_columns; }
    [[nodiscard]] bool contains(int x) const { return x >= first() && x < first() + columns; }

    /// Makes the walls as high as the visible field, whether clears have lowered them or garbage lifted them.
    void mend_walls(Field& field) const;

    /// Walls a new field. An empty lane of four also gets the three cells that a combo needs to go on.
    void prepare(Field& field) const;

    /// As `Field::stack_height`, without the walls.
    [[nodiscard]] int stack_height(const Field& field) const;

    bool operator==(const Lane&) const = default;
    OCHIMONO_CHECKSUM(Lane, columns)
};

} // namespace ochimono::tetris
