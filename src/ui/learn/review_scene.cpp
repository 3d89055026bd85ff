#include "ochimono/ui/learn/review_scene.hpp"

#include "ochimono/view/well.hpp"
#include "review_pair.hpp"

#include <numeric>

namespace ochimono::ui {
namespace {

using view::real;

constexpr std::size_t most_pieces_shown = 4;

/// A piece in the rows of the first position, as if no row had been cleared since.
struct LaidPiece {
    tetris::Shape cells;
    Cell cell;
    Clear clear;
};

std::vector<LaidPiece> lay_out(const engine::ModernScene& scene, const std::vector<engine::Move>& moves) {
    engine::Position position = scene.position;
    Field field = scene.field;
    std::vector<int> rows(2 * Field::max_height);
    std::iota(rows.begin(), rows.end(), 0);
    std::vector<LaidPiece> pieces;
    for (const engine::Move& move : moves) {
        if (position.queue.empty()) {
            break;
        }
        LaidPiece piece{move.placement.cells(), tetris::cell_of(move.placement.kind), position.play(move)};
        for (Point& at : piece.cells) {
            field.set(at, piece.cell);
            at.y = rows[at.y];
        }
        const RowSet full = field.full_rows();
        field.remove_rows(full);
        for (int y = field.height() - 1; y >= 0; --y) {
            if ((full >> y & 1) != 0) {
                rows.erase(rows.begin() + y);
            }
        }
        pieces.push_back(piece);
    }
    // A line that is praised for a T-spin or a perfect clear is shown as far as that.
    const auto prize = std::ranges::find_if(pieces, [](const LaidPiece& piece) {
        return piece.clear.perfect || (piece.clear.spin == Spin::full && piece.clear.lines > 0);
    });
    const std::size_t wanted = prize == pieces.end() ? 0 : prize - pieces.begin() + 1;
    pieces.resize(std::min(pieces.size(), std::max<std::size_t>(most_pieces_shown, wanted)));
    return pieces;
}

using Sides = std::array<std::vector<LaidPiece>, 2>;

// Drops the rows of a high stack that lie far below every piece, so that the rest can be drawn larger. Gives
// the rows to show.
int crop(Field& field, Sides& sides) {
    constexpr int usual_rows = 12;
    constexpr int rows_of_context = 4;
    int top = std::max(field.stack_height() + 1, 10);
    int lowest = top;
    for (const std::vector<LaidPiece>& pieces : sides) {
        for (const LaidPiece& piece : pieces) {
            top = std::max(top, std::ranges::max(piece.cells, {}, &Point::y).y + 2);
            lowest = std::min(lowest, std::ranges::min(piece.cells, {}, &Point::y).y);
        }
    }
    const int dropped = std::max(0, std::min(top - usual_rows, lowest - rows_of_context));
    field.remove_rows((RowSet{1} << dropped) - 1);
    for (std::vector<LaidPiece>& pieces : sides) {
        for (LaidPiece& piece : pieces) {
            for (Point& at : piece.cells) {
                at.y -= dropped;
            }
        }
    }
    return top - dropped;
}

std::string describe(const engine::Move& move, const Clear& clear) {
    const std::string piece(1, tetris::letter_of(move.placement.kind));
    std::string played = move.hold ? tr("Hold, then {}", piece) : tr("{} piece", piece);
    if (clear.lines == 0) {
        return played;
    }
    const std::array clears{tr("Single"), tr("Double"), tr("Triple"), tr("Four lines")};
    return fmt::format("{}: {}{}", played, clear.spin == Spin::none ? "" : tr("T-spin") + " ",
                       clears[clear.lines - 1]);
}

void draw_pieces(Painter& painter, const view::WellFrame& frame, const std::vector<LaidPiece>& pieces) {
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const LaidPiece& piece = pieces[index];
        if (index == 0) {
            view::draw_cells(painter, frame, piece.cells, piece.cell, frame.rows);
            view::draw_ghost(painter, frame, piece.cells, colour::white);
            continue;
        }
        view::draw_ghost(painter, frame, piece.cells, colour::tiles[piece.cell]);
        for (const Point at : piece.cells) {
            if (at.y < frame.rows) {
                painter.text(std::to_string(index + 1), frame.cell_box(at).centre(),
                             style::strong.sized(frame.cell * 0.62F).centred().in(colour::tiles[piece.cell]));
            }
        }
    }
}

// The hold and the queue, as the player had them.
void draw_queue(Painter& painter, Box strip, const engine::Position& position) {
    const view::Column column{strip.centre().x, strip.w, view::Align::centre};
    const auto draw_piece = [&](tetris::Kind kind, float y) {
        view::draw_preview(painter, engine::Placement{kind, 0, 0, 0, Spin::none}.cells(),
                           tetris::cell_of(kind), column, y, 12);
    };
    const view::TextStyle label = style::label.sized(12).centred();
    painter.text(tr("Hold"), {column.x, strip.y + 8}, label, strip.w);
    if (position.hold) {
        draw_piece(*position.hold, strip.y + 38);
    }
    painter.text(tr("Queue"), {column.x, strip.y + 76}, label, strip.w);
    float y = strip.y + 106;
    for (const tetris::Kind kind : position.queue) {
        if (y + 12 <= strip.bottom()) {
            draw_piece(kind, y);
        }
        y += 34;
    }
}

} // namespace

void draw_scene(Painter& painter, Box area, const engine::ModernScene& scene) {
    constexpr float queue_width = 76;
    std::vector line{scene.better};
    line.insert(line.end(), scene.follow_up.begin(), scene.follow_up.end());
    Sides sides{lay_out(scene, {scene.played}), lay_out(scene, line)};
    Field field = scene.field;
    const int rows = crop(field, sides);

    const auto halves =
        halves_of({area.x + queue_width + picture_gap, area.y, area.w - queue_width - picture_gap, area.h});
    draw_queue(painter, {area.x, area.y, queue_width, area.h}, scene.position);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const Box inside = halves[side].inset(view::WellFrame::padding);
        const float cell = std::min(inside.w / real(scene.field.width()), inside.h / real(rows));
        const auto frame =
            view::WellFrame::centred(painter, inside.centre(), cell, scene.field.width(), rows);
        view::draw_well(painter, frame);
        view::draw_stack(painter, frame, field, rows, 0, 0.45F);
        draw_pieces(painter, frame, sides[side]);
        draw_label(painter, frame.box(), side == 1);
        draw_notes(painter, frame.box(), halves[side].w,
                   describe(side == 1 ? scene.better : scene.played, sides[side].front().clear),
                   sides[side].size() > 1 ? tr("Then the numbered pieces") : "");
    }
}

} // namespace ochimono::ui
