#include "ochimono/tetris/lane.hpp"

#include "ochimono/tetris/well.hpp"

namespace ochimono::tetris {

void Lane::mend_walls(Field& field) const {
    for (int x = 0; x < field.width(); ++x) {
        for (int y = 0; y < field.height() && !contains(x); ++y) {
            field.set({x, y}, y < visible_rows ? garbage_cell : empty_cell);
        }
    }
}

void Lane::prepare(Field& field) const {
    if (columns == 4 && field.stack_height() == 0) {
        for (const Point cell : {Point{0, 0}, Point{1, 0}, Point{0, 1}}) {
            field.set(cell + Point{first(), 0}, garbage_cell);
        }
    }
    mend_walls(field);
}

int Lane::stack_height(const Field& field) const {
    for (int y = field.height() - 1; y >= 0; --y) {
        for (int x = first(); contains(x); ++x) {
            if (!field.is_free({x, y})) {
                return y + 1;
            }
        }
    }
    return 0;
}

} // namespace ochimono::tetris
