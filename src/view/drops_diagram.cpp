#include "ochimono/view/drops_diagram.hpp"

#include <cmath>

namespace ochimono::view {

DropsFrame fitted_frame(const Painter& painter, Box area, int rows) {
    const Box inside = area.inset(DropsFrame::padding);
    return DropsFrame::centred(painter, area.centre(),
                               std::min(inside.w / drops::side, inside.h / real(rows)), rows);
}

int rows_for(std::size_t balls) {
    return (static_cast<int>(balls) + drops::side - 1) / drops::side;
}

void draw_still_field(Painter& painter, const DropsFrame& frame, std::string_view balls, float opacity) {
    draw_card(painter, frame.box(), colour::well);
    for (int slot = 0; slot < std::ssize(balls); ++slot) {
        draw_ball(painter, frame.cell_box(drops::cell_of(slot)), drops::kind_marked(balls[slot]), opacity);
    }
}

void draw_suggestion(Painter& painter, const DropsFrame& frame, const drops::Group& group) {
    float strength = 1;
    if (!painter.look().reduced_motion) {
        strength = 0.85F + 0.15F * std::cos(progress(painter.now() % 1200, 1200) * 6.283F);
        painter.redraw_at(painter.now() + 50);
    }
    for (const int slot : group) {
        const Box cell = frame.cell_box(drops::cell_of(slot));
        painter.outline(cell, frame.cell * 0.22F, 4, colour::amber.faded(strength));
    }
}

} // namespace ochimono::view
