// Emperor: the game as its tutorial explains it. The sentinel wall shows, with the numbers of the rows and
// columns, and a note follows the piece's anchor and its row of the table of offsets.
#include "ochimono/view/tetris_effects.hpp"
#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::view {
namespace {

constexpr Blocks emperor_blocks{
    Skin::bevel,
    {{{0}, {0x7fd6e0}, {0xf0dc82}, {0xc4a0e8}, {0x92d694}, {0xf08f96}, {0x86a8f0}, {0xf2b27a}, {0x8c9a96}}}};

constexpr Colour chalk{0xd8e8df};
constexpr Colour brick{0x3d5a52};

// The tutorial counts rows from the top.
int row_from_top(int y) {
    return tetris::visible_rows - 1 - y;
}

void draw_sentinel_wall(Painter& painter, const WellFrame& frame, Colour colour) {
    const TextStyle number = style::strong.sized(frame.cell * 0.43F).centred().in(chalk.faded(0.8F));
    const auto lay = [&](Point at, const std::string& mark) {
        painter.art("blocks/brick", frame.cell_box(at), colour);
        painter.text(mark, frame.cell_box(at).centre(), number);
    };
    for (int y = -1; y < frame.rows; ++y) {
        lay({-1, y}, y < 0 ? "" : std::to_string(row_from_top(y)));
        lay({frame.columns.count, y}, "");
    }
    for (int x = 0; x < frame.columns.count; ++x) {
        lay({x, -1}, std::to_string(x));
    }
}

void draw_piece_note(Painter& painter, const Column& column, float top, const tetris::Piece& piece) {
    const TextStyle code =
        style::body.sized(15).with(&TextStyle::tabular, true).with(&TextStyle::ornament, true).in(chalk);
    const Box note = column.box(top, std::min(column.room, 140.0F), 116);
    painter.fill(note, colour::well.faded(0.5F));
    painter.outline(note, 2, 1, chalk.faded(0.45F));
    const auto write = [&](int across, int down, const std::string& text, Colour colour) {
        painter.text(text, {note.x + 12 + (note.w - 18) / 2 * real(across), note.y + 20 + 25 * real(down)},
                     code.in(colour), note.w - 24);
    };
    write(0, 0, fmt::format("x = {}", piece.anchor.x), colour::amber);
    write(1, 0, fmt::format("y = {}", row_from_top(piece.anchor.y)), colour::amber);
    write(0, 1, fmt::format("{}[{}] =", letter_of(piece.kind), piece.rotation),
          emperor_blocks.colours[cell_of(piece.kind)]);
    int index = 0;
    for (const Point offset : piece.offsets) {
        write(index % 2, 2 + index / 2, fmt::format("{{{},{}}}", offset.x, -offset.y), chalk);
        ++index;
    }
}

void draw_preview_box(Painter& painter, const TetrisLayout& layout, tetris::Kind next) {
    const WellFrame box{{layout.right.x - WellFrame::padding, layout.top() + 26},
                        painter.whole_pixels(layout.preview_cell + 2),
                        {4},
                        4,
                        emperor_blocks};
    painter.text(tr("Next"), {layout.right.x, layout.top() + 13}, style::label.in(chalk), layout.right.room);
    painter.fill(box.box().inset(WellFrame::padding - 1), brick);
    for (int index = 0; index < 16; ++index) {
        painter.fill(box.cell_box({index % 4, index / 4}).inset(0.5F), colour::well);
    }
    draw_cells(painter, box, tetris::Emperor::preview_shape(next), cell_of(next));
}

} // namespace

TetrisLayout layout_for(const Painter& painter, const tetris::Emperor& /*game*/) {
    TetrisLayout layout = TetrisLayout::solo(painter, Columns{tetris::Emperor::width},
                                             {.scale = 0.97F, .lowered = -8, .wall = 0.8F});
    layout.frame.blocks = emperor_blocks;
    return layout;
}

void draw_game(Painter& painter, const TetrisLayout& layout, const tetris::Emperor& game,
               const RecentEvents& recent) {
    const tetris::Well& well = game.well();
    const WellFrame& frame = layout.frame;
    painter.fill(frame.box().inset(WellFrame::padding), colour::well);
    draw_sentinel_wall(painter, frame, is_in_danger(well) ? Colour{0x9c3f4c} : brick);
    draw_grid(painter, frame, Colour{0x4f7a6d});
    draw_pieces(painter, frame, well, recent, {});
    if (well.piece_in_play && well.piece.anchor.y < frame.rows) {
        painter.art("anchor", frame.cell_box(well.piece.anchor));
    }
    draw_preview_box(painter, layout, game.previews().front());
    draw_piece_note(painter, layout.left, layout.top() + 76, well.piece);
    draw_call_outs(painter, layout.left, layout.top() + 230, recent);
}

} // namespace ochimono::view
