#include "ochimono/view/tetris_renderer.hpp"

#include "ochimono/tetris/srs.hpp"
#include "ochimono/view/tetris_effects.hpp"

namespace ochimono::view {
namespace {

void draw_beside(Painter& painter, const TetrisLayout& layout, const Column& column, const std::string& label,
                 std::span<const tetris::Kind> pieces, float opacity = 1) {
    painter.text(label, {column.x, layout.top() + 13}, style::label.aligned(column.align), column.room);
    float middle = layout.top() + 36 + layout.preview_cell;
    for (const tetris::Kind kind : pieces) {
        draw_preview(painter, tetris::srs::spawned(kind).offsets, cell_of(kind), column, middle,
                     layout.preview_cell, opacity);
        middle += 3 * layout.preview_cell;
    }
}

} // namespace

TetrisLayout TetrisLayout::solo(const Painter& painter, Columns columns, Fit fit) {
    constexpr float shortest_strip = 540;
    const bool tall = painter.tall();
    const float size = real(painter.look().board_size) / 100;
    const Vec centre = painter.screen().centre() + Vec{0, (tall ? 10.0F : -10.0F) + fit.lowered};
    const auto frame =
        WellFrame::centred(painter, centre, (tall ? 37.0F : 30.0F) * size * fit.scale, columns);
    const float gap = (tall ? 16.0F : 28.0F) + fit.wall * frame.cell;
    const float room = std::min(frame.box().x - gap - 12, 250.0F);
    return {frame,
            {frame.box().x - gap, room, Align::right},
            {frame.box().right() + gap, room, Align::left},
            std::clamp(24 * size, 20.0F, 24.0F),
            std::max(0.0F, (shortest_strip - frame.box().h) / 2)};
}

TetrisLayout layout_for(const Painter& painter, const tetris::Modern& game) {
    TetrisLayout layout = TetrisLayout::solo(painter, game.well().field.columns(), {});
    if (painter.tall() &&
        game.variation().backfire > 0) { // A wide screen's gap has room for the meter already.
        constexpr float meter_room = 10;
        layout.left.x -= meter_room;
        layout.left.room -= meter_room;
    }
    return layout;
}

void draw_pieces(Painter& painter, const WellFrame& frame, const tetris::Well& well,
                 const RecentEvents& recent, const PieceStyle& style) {
    draw_trails(painter, frame, recent, style.seat);
    draw_stack(painter, frame, well.field, style.ceiling, well.closing_rows,
               well.status == Status::over ? 0.45F : style.stack_opacity);
    draw_flashes(painter, frame, recent, style.seat);
    if (well.piece_in_play) {
        const Cell cell = cell_of(well.piece.kind);
        if (style.ghost && painter.look().ghost) {
            draw_ghost(painter, frame, tetris::dropped(well.field, well.piece).cells(),
                       frame.blocks.colours[cell]);
        }
        draw_cells(painter, frame, well.piece.cells(), cell, style.ceiling);
    }
}

void draw_field(Painter& painter, const WellFrame& frame, const tetris::Modern& game,
                const RecentEvents& recent, int seat) {
    draw_well(painter, frame, border_colour(painter, is_in_danger(game)));
    // A new piece reaches one row above the well, and a player needs to see it whole. In TETR.IO it
    // enters higher still.
    const int rows_above = game.is_recorded() ? 3 : 2;
    draw_pieces(painter, frame, game.well(), recent,
                {.ghost = true, .ceiling = tetris::visible_rows + rows_above, .seat = seat});
}

void draw_game(Painter& painter, const TetrisLayout& layout, const tetris::Modern& game,
               const RecentEvents& recent, int seat) {
    const Box well = layout.frame.box();
    draw_field(painter, layout.frame, game, recent, seat);
    draw_call_outs(painter, layout.left, well.y + well.h * 0.27F, recent, seat, Charge::of(game));
    if (!game.previews().empty()) {
        draw_beside(painter, layout, layout.right, tr("Next"), game.previews());
    }
    if (const auto held = game.hold(); game.variation().hold) {
        draw_beside(painter, layout, layout.left, tr("Hold"),
                    held ? std::span(&*held, 1) : std::span<const tetris::Kind>(),
                    game.can_hold() ? 1 : 0.35F);
    }
}

void draw_threats(Painter& painter, const WellFrame& frame, const tetris::Modern& game, Tick now,
                  bool is_attacked) {
    if (is_attacked || game.variation().backfire > 0) {
        draw_meter(painter, frame, game.garbage().waiting(), game.garbage().ready(now));
    }
    if (const tetris::RisingFloor& rising = game.rising_floor(); rising.gap() > 0) {
        const Box row = frame.row_box(0);
        const Tick waited = game.status() == Status::playing ? now + rising.gap() - rising.next_rise() : 0;
        draw_bar(painter, {row.x, frame.box().bottom() + 3, row.w, 4}, progress(waited, rising.gap()),
                 colour::danger);
    }
}

Blocks blocks_of(const Painter& painter, const game::Match& match) {
    return match.visit(0, [&]<class Game>(const Game& game) {
        if constexpr (game::HasWell<Game>) {
            return layout_for(painter, game).frame.blocks;
        } else {
            return Blocks{};
        }
    });
}

} // namespace ochimono::view
