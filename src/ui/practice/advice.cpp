#include "advice.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/engine/bot/perfect_clear.hpp"

namespace ochimono::ui {
namespace {

using namespace view;
using Question = engine::Adviser::Question;

void draw_plan(Painter& painter, const WellFrame& frame, std::span<const engine::Move> plan,
               const Field& field) {
    const auto picture = engine::picture_of(engine::Board(field), plan);
    draw_target(painter, frame, plan.front().placement.piece());
    for (std::size_t step = 0; step < plan.size() && plan.size() > 1; ++step) {
        for (const Point cell : picture[step]) {
            if (step > 0) {
                draw_tile(painter, frame.cell_box(cell).inset(2), tetris::cell_of(plan[step].placement.kind),
                          0.35F);
            }
            painter.text(std::to_string(step + 1), frame.cell_box(cell).centre(),
                         style::strong.sized(14).centred());
        }
    }
}

/// The start of a comment, with spaces for controls, and ASCII for its full-width forms, which the main font
/// lacks.
std::string printable(std::string_view remark) {
    constexpr std::size_t most_characters = 700; // more than the lines hold
    std::u32string codes = code_points(remark).substr(0, most_characters);
    for (char32_t& code : codes) {
        if (code >= U'！' && code <= U'～') {
            code -= U'！' - U'!';
        } else if (is_control(code)) {
            code = U' ';
        }
    }
    return utf8_of(codes);
}

std::string verdict(const engine::Adviser& adviser) {
    if (adviser.thinking()) {
        return tr("Thinking…");
    }
    if (const int* percent = adviser.percent(); percent != nullptr && *percent > 0) {
        return tr("Chance: {}%", *percent);
    }
    if (adviser.plan().empty()) {
        return tr("None in sight");
    }
    const engine::Move& next = adviser.plan().front();
    const char letter = tetris::letter_of(next.placement.kind);
    if (next.hold) {
        return tr("Hold, then {}", letter);
    }
    return next.placement.spin == Spin::none ? tr("Place the {}", letter) : tr("Spin the {} in", letter);
}

} // namespace

void draw_target(Painter& painter, const WellFrame& frame, const tetris::Piece& piece) {
    for (const Point cell : piece.cells()) {
        if (cell.y <= frame.rows) {
            draw_block(painter, frame.cell_box(cell), tetris::cell_of(piece.kind), frame.blocks, 0.65F);
            painter.outline(frame.cell_box(cell).inset(1), 5, 2, colour::paper);
        }
    }
}

void draw_advice(Painter& painter, const TetrisLayout& layout, const engine::Adviser& adviser,
                 const Field& field) {
    if (adviser.question() == Question::none) {
        return;
    }
    const bool has_plan = !adviser.plan().empty();
    if (has_plan) {
        draw_plan(painter, layout.frame, adviser.plan(), field);
    }
    const Column& column = layout.right;
    const float top = layout.bottom() + 17 - 3 * readout_pitch;
    painter.text(adviser.question() == Question::best_move ? tr("Hint") : tr("Perfect clear"),
                 {column.x, top}, style::label, column.room);
    painter.text(verdict(adviser), {column.x, top + 28},
                 style::strong.in(has_plan ? colour::amber : colour::paper), column.room);
}

void draw_remark(Painter& painter, const TetrisLayout& layout, std::string_view remark) {
    constexpr std::size_t longest_remark = 11;
    const TextStyle words = style::body.sized(16).to_right();
    auto lines = painter.wrap(printable(remark), words, layout.left.room);
    if (lines.size() > longest_remark) {
        lines.resize(longest_remark);
        lines.back() = "…";
    }
    float y = layout.frame.box().y + 120;
    for (const std::string& line : lines) {
        painter.text(line, {layout.left.x, y}, words, layout.left.room);
        y += Painter::line_height(words);
    }
}

} // namespace ochimono::ui
