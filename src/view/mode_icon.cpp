#include "ochimono/view/mode_icon.hpp"

#include "ochimono/view/drops_field.hpp"
#include "ochimono/view/well.hpp"

#include <algorithm>

namespace ochimono::view {

void draw_mode_icon(Painter& painter, Box box, std::string_view icon, Align align) {
    const float columns = real(std::min(icon.find('/'), icon.size()));
    const float rows = real(std::ranges::count(icon, '/') + 1);
    const float cell = painter.whole_pixels(std::min(box.w / columns, box.h / rows));
    const float left = box.x + (box.w - cell * columns) * real(align) / 2;
    Box place{left, box.centre().y - cell * rows / 2, cell, cell};
    for (const char mark : icon) {
        if (mark == '/') {
            place = {left, place.bottom(), cell, cell};
            continue;
        }
        if (mark == '?') {
            painter.outline(place.inset(1), cell / 5, 2, colour::tiles[cell_of(tetris::Kind::T)]);
        } else if (mark >= '1' && mark <= '9') {
            draw_ball(painter, place, static_cast<Cell>(mark - '0'));
        } else if (mark != '.') {
            draw_tile(painter, place, static_cast<Cell>(tetris::cell_letters.find(mark)));
        }
        place.x += cell;
    }
}

} // namespace ochimono::view
