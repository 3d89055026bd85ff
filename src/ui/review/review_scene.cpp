#include "ochimono/ui/review/review_scene.hpp"

#include "ochimono/view/tetris_effects.hpp"
#include "ochimono/view/tetris_renderer.hpp"
#include "ochimono/view/well.hpp"
#include "review_pair.hpp"

namespace ochimono::ui {
namespace {

using view::real;

constexpr std::size_t most_pieces_numbered = 3;
constexpr int rows_above = 2; // are added to the well when a move of either line reaches over its top

/// One move of a line of play, and the game as that move finds it.
struct LineStep {
    Field field;
    engine::Position position;
    int risen; ///< rows of garbage under the field, whose holes could not be known
    engine::Move move;
    Clear clear;
};

std::vector<LineStep> steps_of(const engine::ModernScene& scene, bool is_better) {
    std::vector moves{is_better ? scene.better : scene.played};
    std::ranges::copy(is_better ? scene.follow_up : scene.played_on, std::back_inserter(moves));
    std::vector<LineStep> steps;
    LineStep next{scene.field, scene.position, 0, {}, {}};
    for (const engine::Move& move : moves) {
        next.move = move;
        steps.push_back(next);
        steps.back().clear = next.position.play(move);
        for (const Point at : move.placement.cells()) {
            next.field.set(at, tetris::cell_of(move.placement.kind));
        }
        next.field.remove_rows(next.field.full_rows());
        if (steps.back().clear.lines == 0) {
            const int rising = std::min(next.position.incoming, tetris::Garbage::most_rows_a_piece);
            next.position.incoming -= rising;
            next.risen += rising;
        }
    }
    return steps;
}

tetris::Shape raised(tetris::Shape cells, int rows) {
    for (Point& cell : cells) {
        cell.y += rows;
    }
    return cells;
}

bool overflows(const std::vector<LineStep>& steps) {
    return std::ranges::any_of(steps, [](const LineStep& step) {
        return std::ranges::any_of(raised(step.move.placement.cells(), step.risen),
                                   [](Point cell) { return cell.y >= tetris::visible_rows; });
    });
}

std::string describe(const engine::Move& move, const Clear& clear) {
    const std::string piece(1, tetris::letter_of(move.placement.kind));
    std::string played = move.hold ? tr("Hold, then {}", piece) : tr("{} piece", piece);
    if (clear.lines == 0) {
        return played;
    }
    const std::array clears{tr("Single"), tr("Double"), tr("Triple"), tr("Tetris")};
    return fmt::format("{}: {}{}", played,
                       clear.spin == Spin::none ? "" : view::spin_name(move.placement.kind, clear.spin) + " ",
                       clears[clear.lines - 1]);
}

// The next few pieces, for as long as no row moves.
void draw_sequel(Painter& painter, const view::WellFrame& frame, std::span<const LineStep> steps) {
    for (std::size_t index = 1; index < std::min(steps.size(), most_pieces_numbered + 1); ++index) {
        if (steps[index - 1].clear.lines > 0 || steps[index].risen > 0) {
            return;
        }
        const engine::Placement& placement = steps[index].move.placement;
        const view::Colour ink = frame.blocks.colours[cell_of(placement.kind)];
        view::draw_ghost(painter, frame, placement.cells(), ink);
        for (const Point at : placement.cells()) {
            if (at.y < frame.rows) {
                painter.text(std::to_string(index + 1), frame.cell_box(at).centre(),
                             style::strong.sized(frame.cell * 0.62F).centred().in(ink));
            }
        }
    }
}

void draw_step(Painter& painter, const view::WellFrame& frame, const LineStep& step) {
    view::draw_well(painter, frame);
    for (int y = 0; y < std::min(step.risen, frame.rows); ++y) {
        painter.rounded(frame.row_box(y).inset(1), 3, colour::tiles[tetris::garbage_cell].faded(0.45F));
    }
    view::WellFrame above = frame;
    above.rows = std::max(frame.rows - step.risen, 0);
    view::draw_stack(painter, above, step.field, above.rows, 0, 0.5F);
    const tetris::Shape cells = raised(step.move.placement.cells(), step.risen);
    view::draw_cells(painter, frame, cells, cell_of(step.move.placement.kind), frame.rows + 1);
    view::draw_ghost(painter, frame, cells, colour::white);
    if (step.position.incoming > 0) {
        view::draw_meter(painter, frame, step.position.incoming, step.position.incoming);
    }
}

// The hold and the queue, as far as the player could see them.
void draw_queue(Painter& painter, Box strip, const engine::Position& position, const view::Blocks& blocks) {
    const view::Column column{strip.centre().x, strip.w, view::Align::centre};
    const auto draw_piece = [&](tetris::Kind kind, float y) {
        view::draw_preview(painter, engine::Placement{kind, 0, 0, 0, Spin::none}.cells(),
                           tetris::cell_of(kind), column, y, 12, 1, blocks);
    };
    const view::TextStyle label = style::label.sized(12).centred();
    painter.text(position.has_hold ? tr("Hold") : "", {column.x, strip.y + 8}, label, strip.w);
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

view::Blocks blocks_for(const game::Mode& mode, const engine::Moment& moment) {
    return mode.judge == game::JudgeKind::classic ? view::classic_blocks(moment.level - 1) : view::Blocks{};
}

Box draw_played(Painter& painter, Box area, const engine::Moment& moment, const view::Blocks& blocks) {
    const auto* scene = std::get_if<engine::ModernScene>(&moment.scene);
    if (scene == nullptr) {
        return draw_played(painter, area, std::get<engine::DropsScene>(moment.scene));
    }
    const std::vector<LineStep> steps{steps_of(*scene, false).front()};
    const int rows = tetris::visible_rows + (overflows(steps) ? rows_above : 0);
    const Box inside = area.inset(view::WellFrame::padding);
    const float cell = std::min(inside.w / real(scene->field.columns().out_of), inside.h / real(rows));
    auto frame = view::WellFrame::centred(painter, inside.centre(), cell, scene->field.columns(), rows);
    frame.top_left = {area.x, area.y};
    frame.blocks = blocks;
    draw_step(painter, frame, steps.front());
    return frame.box();
}

std::string played_text(const engine::Moment& moment) {
    const auto* scene = std::get_if<engine::ModernScene>(&moment.scene);
    return scene != nullptr ? describe(scene->played, engine::Position(scene->position).play(scene->played))
                            : played_text(std::get<engine::DropsScene>(moment.scene));
}

std::size_t steps_in(const engine::ModernScene& scene) {
    return 1 + std::max(scene.follow_up.size(), scene.played_on.size());
}

void draw_scene(Painter& painter, Box area, const engine::ModernScene& scene, std::size_t step, bool compares,
                const view::Blocks& blocks) {
    constexpr float queue_width = 54;
    constexpr float meter_room = 14;
    const auto halves = halves_of(area);
    const std::array lines{steps_of(scene, false), steps_of(scene, true)};
    const int rows = tetris::visible_rows + (std::ranges::any_of(lines, overflows) ? rows_above : 0);
    for (int side = 0; side < (compares ? 2 : 1); ++side) {
        const std::vector<LineStep>& steps = lines[side];
        const std::size_t shown = std::min(step, steps.size() - 1);
        const Box inside = halves[side].inset(view::WellFrame::padding);
        const float left_of_well = queue_width + meter_room;
        const float cell =
            std::min((inside.w - left_of_well) / real(scene.field.columns().out_of), inside.h / real(rows));
        const Vec centre{(compares ? inside : area).centre().x + left_of_well / 2, inside.centre().y};
        auto frame = view::WellFrame::centred(painter, centre, cell, scene.field.columns(), rows);
        const Box well = frame.box();
        draw_queue(painter, {well.x - left_of_well, well.y, queue_width, well.h}, steps[shown].position,
                   blocks);
        frame.blocks = blocks;
        draw_step(painter, frame, steps[shown]);
        if (step == 0 && compares) {
            draw_sequel(painter, frame, steps);
        }
        draw_label(painter, frame.box(), side == 1, compares);
        draw_notes(painter, frame.wide_box(), halves[side].w - left_of_well + picture_gap,
                   describe(steps[shown].move, steps[shown].clear),
                   steps.size() > 1 ? tr("Step {} of {}", shown + 1, steps.size()) : "");
    }
}

} // namespace ochimono::ui
