#include "ochimono/view/race_board.hpp"

#include "ochimono/view/drops_renderer.hpp"
#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::view {
namespace {

// Dimmer than the player's own, so that the eye stays there.
constexpr float recorded_opacity = 0.6F;

Box draw_recorded_field(Painter& painter, Box area, const game::HasWell auto& game) {
    const WellFrame full = layout_for(painter, game).frame;
    const Box inside = area.inset(WellFrame::padding);
    const float cell = std::min({inside.w / 10, inside.h / real(full.rows), full.cell * 0.75F});
    WellFrame frame = WellFrame::centred(painter, area.centre(), cell, full.columns, full.rows);
    frame.blocks = full.blocks;
    draw_well(painter, frame);
    draw_pieces(painter, frame, game.well(), {}, {.stack_opacity = recorded_opacity});
    return frame.box();
}

Box draw_recorded_field(Painter& painter, Box area, const drops::Drops& game) {
    const float side = std::min(area.w, area.h) - 2 * DropsFrame::padding;
    const auto frame = DropsFrame::centred(painter, area.centre(), side / drops::side);
    draw_card(painter, frame.box(), colour::well);
    draw_balls(painter, frame, game.slots(), 0, game.flying(), recorded_opacity);
    return frame.box();
}

} // namespace

RaceLayout RaceLayout::of(const Painter& painter, game::Game game) {
    const Box screen = painter.screen();
    if (painter.tall() && game == game::Game::drops) { // Balls are touched, so they keep their size.
        const float top = DropsLayout::solo(painter).frame.box().bottom() + 6;
        return {
            {screen.w, screen.h}, 1, {screen.w / 2 - 95, top, 190, std::min(screen.h - 56 - top, 270.0F)}};
    }
    const float narrowest = painter.tall() ? 720 : 960;
    const float strip = painter.tall() ? 160 : std::max(190.0F, screen.w - narrowest);
    const float own = screen.w - strip;
    return {{own, screen.h}, own / narrowest, {own + 4, 44, strip * 0.9F, screen.h - 108}};
}

void draw_race_board(Painter& painter, Box area, const game::Match& match, const std::string& name,
                     const Readout& lead) {
    constexpr float name_room = 26;
    const float figure_size = area.h < 300 ? 20 : style::number.size;
    const float lead_room = 1.6F * figure_size + 16;
    const Box between{area.x, area.y + name_room, area.w, area.h - name_room - lead_room};
    const Box field =
        match.visit(0, [&](const auto& game) { return draw_recorded_field(painter, between, game); });
    const float middle = area.centre().x;
    painter.text(name, {middle, field.y - 14}, style::label.centred(), area.w);
    const float label_y = field.bottom() + 0.6F * figure_size;
    painter.text(lead.label, {middle, label_y}, style::label.centred().in(lead.colour), area.w);
    painter.text(lead.value, {middle, label_y + 0.7F * figure_size + 9},
                 style::number.sized(figure_size).centred().in(lead.colour), area.w);
}

} // namespace ochimono::view
