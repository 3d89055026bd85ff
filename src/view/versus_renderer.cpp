#include "ochimono/view/versus_renderer.hpp"

#include "ochimono/game/round_results.hpp"
#include "ochimono/tetris/srs.hpp"
#include "ochimono/view/rival_face.hpp"
#include "ochimono/view/tetris_effects.hpp"
#include "ochimono/view/tetris_renderer.hpp"

#include <algorithm>
#include <cmath>

namespace ochimono::view {
namespace {

using game::Figure;
using game::Versus;

constexpr float meter_room = 14;

TetrisLayout layout_of(const Painter& painter, int place, Columns columns) {
    const Box screen = painter.screen();
    const float half = screen.w / 2;
    if (painter.tall()) {
        const Vec centre{half * (real(place) + 0.5F) + (place == 0 ? 11.0F : 3.0F), screen.centre().y + 10};
        return {WellFrame::centred(painter, centre, 31, columns), {}, {}, 11};
    }
    const float slack = (screen.w - 960) / 320;
    const float inwards = (place == 0 ? 28.0F : -28.0F) * slack;
    // Buttons beside the wells shrink the picture. The player's well then grows into the height that this
    // frees, and takes its width from the rival's. Both keep their tops and their outer edges.
    const float spare = painter.look().hand_room == HandRoom::buttons
                            ? std::min((painter.window().bottom() - screen.h) / 12, 8.0F)
                            : 0;
    const float growth = place == 0 ? spare : -0.75F * spare;
    const Vec centre{half * (real(place) + 0.5F) + 24 - 16 * slack + inwards + 5 * std::abs(growth),
                     366 + 10 * growth};
    const auto frame = WellFrame::centred(painter, centre, 24 + 2 * slack + growth, columns);
    const Column left{frame.box().x - meter_room - 8, 110 + 46 * slack, Align::right};
    return {frame, left, {frame.box().right() + 12, 72, Align::left}, 15 + 6 * slack};
}

// A tall screen has no room beside the wells, so the pieces stand in a row above each.
void draw_pieces_above(Painter& painter, const TetrisLayout& layout, const tetris::Modern& game) {
    const Box well = layout.frame.wide_box();
    const float middle = well.y - 80;
    const auto draw = [&](tetris::Kind kind, float x, float opacity) {
        draw_preview(painter, tetris::srs::spawned(kind).offsets, cell_of(kind), {x}, middle,
                     layout.preview_cell, opacity);
    };
    float x = well.x;
    if (game.variation().hold) {
        painter.text(tr("Hold"), {x, middle - 30}, style::label, 62);
        if (const auto held = game.hold()) {
            draw(*held, x, game.can_hold() ? 1 : 0.35F);
        }
        x += 72;
    }
    if (!game.previews().empty()) {
        painter.text(tr("Next"), {x, middle - 30}, style::label, 200);
    }
    for (const tetris::Kind kind : game.previews()) {
        draw(kind, x, 1);
        x += 51;
    }
}

std::vector<Readout> readouts_of(const Painter& painter, const game::Match& match, int seat) {
    std::vector<Readout> readouts;
    for (const Figure figure :
         {painter.look().more_figures ? Figure::attack_a_minute : Figure::attack, Figure::pieces_a_second}) {
        readouts.push_back(
            {tr(info(figure).label), to_text(figure, game::measure(match, figure, seat)->value)});
    }
    return readouts;
}

// Under the previews, or beside the score where they have no column.
Box place_of_face(const Painter& painter, Box well, int place) {
    if (painter.tall()) {
        return face_beside_score(painter, place);
    }
    const float size = 76 + (painter.screen().w - 960) / 7;
    return {well.right() + 10, well.bottom() - size, size, size};
}

WellFrame draw_side(Painter& painter, const Versus& game, int seat, int place, const game::Match& match,
                    const RecentEvents& recent) {
    const Tick now = match.now();
    const tetris::Modern& side = game.game(seat);
    const TetrisLayout layout = layout_of(painter, place, side.well().field.columns());
    const Box well = layout.frame.wide_box();
    const std::vector<Readout> readouts = readouts_of(painter, match, seat);
    if (game::is_round_left_out(match)) {
        draw_well(painter, layout.frame);
    } else if (painter.tall()) {
        draw_field(painter, layout.frame, side, recent, seat);
        draw_pieces_above(painter, layout, side);
        const auto shown = std::span(readouts).first(painter.screen().h < 1200 ? 1 : 2);
        draw_readouts(painter, shown, {well.x + 4, 130},
                      well.bottom() + 38 + readout_pitch * real(shown.size()));
        draw_call_outs(painter, {well.right() - 4, 158, Align::right}, well.bottom() + 42, recent, seat,
                       Charge::of(side));
    } else {
        draw_game(painter, layout, side, recent, seat);
        // A phone on its side has larger labels, and room for them beyond the picture unless buttons are
        // there.
        const float beyond = painter.look().hand_room == HandRoom::buttons ? 0 : -painter.window().x;
        draw_readouts(painter, readouts,
                      {layout.left.x, layout.left.room + std::clamp(beyond, 0.0F, 36.0F), Align::right},
                      well.bottom());
    }
    draw_threats(painter, layout.frame, side, now - game.rounds().start, true);
    draw_round_banner(painter, layout.frame.box(), match, seat);
    return layout.frame;
}

} // namespace

std::vector<Box> draw_game(Painter& painter, const Versus& game, const game::Match& match,
                           const RecentEvents& recent, const Captions& captions) {
    std::vector<Box> wells(2);
    for (int seat = 0; seat < 2; ++seat) {
        const int place = seat == captions.left_seat ? 0 : 1;
        const WellFrame frame = draw_side(painter, game, seat, place, match, recent);
        wells[seat] = frame.box();
        draw_seat_line(painter, frame.wide_box(), game.rounds(), seat, captions.names);
        draw_rival_in_play(painter, place_of_face(painter, frame.box(), place), captions.rivals[seat], match,
                           seat, recent);
    }
    draw_score_and_clock(painter, match, captions.left_seat);
    return wells;
}

} // namespace ochimono::view
