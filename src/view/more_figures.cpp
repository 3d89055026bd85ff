#include "ochimono/view/more_figures.hpp"

namespace ochimono::view {
namespace {

using game::Figure;

/// Hands out the places of the table's lines.
class FigureTable {
  public:
    FigureTable(const Painter& painter, const TetrisLayout& layout) {
        const Box screen = painter.screen();
        if (painter.tall()) {
            first_ = {page_margin, layout.bottom() + 30, (screen.w - 2 * page_margin + gap) / 4 - gap, pitch};
            columns_ = 4;
        } else {
            const float left = layout.right.x + std::clamp(screen.w - layout.right.x - 180, 134.0F, 170.0F);
            first_ = {left, layout.top() + 13, std::min(screen.w - 14 - left, 190.0F), pitch};
        }
    }

    /// The ground under so many lines, which keeps them clear of the backdrop.
    [[nodiscard]] Box plate(int lines) const {
        const int rows = (lines + columns_ - 1) / columns_;
        return Box{first_.x, first_.y - pitch / 2, (first_.w + gap) * real(columns_) - gap,
                   pitch * real(rows)}
            .inset(-7);
    }

    /// Its `y` is the middle of the line.
    Box next() {
        const int row = count_ / columns_;
        return first_.moved({(first_.w + gap) * real(count_++ % columns_), pitch * real(row)});
    }

  private:
    static constexpr float pitch = 24;
    static constexpr float gap = 20;

    Box first_;
    int columns_ = 1;
    int count_ = 0;
};

void draw_figure_line(Painter& painter, Box line, const std::string& label, const std::string& value) {
    const Box taken = painter.text(value, {line.right(), line.y}, style::number.sized(15).to_right());
    painter.text(label, {line.x, line.y}, style::small.sized(14), line.w - taken.w - 6);
}

void draw_figure_lines(Painter& painter, FigureTable& table, const game::Match& match,
                       std::initializer_list<Figure> figures) {
    for (const Figure figure : figures) {
        const auto reading = game::measure(match, figure);
        draw_figure_line(painter, table.next(), tr(info(figure).label),
                         reading ? to_text(figure, reading->value) : "–");
    }
}

void draw_classic_figures(Painter& painter, FigureTable& table, const TetrisLayout& layout,
                          const game::Match& match) {
    constexpr int least_useful_charge = 10; // With less, the next piece starts late.
    const tetris::Classic& game = *match.as<tetris::Classic>();
    const Box das = table.next();
    painter.text(tr("DAS"), {das.x, das.y}, style::small.sized(14));
    draw_bar(painter, {das.x + 44, das.y - 4, das.w - 44, 8},
             progress(game.das_charge(), tetris::Classic::das_charged),
             game.das_charge() >= least_useful_charge ? colour::good : colour::danger);
    draw_figure_lines(painter, table, match, {Figure::transition_score, Figure::burns});
    for (const tetris::Kind kind : tetris::all_kinds) {
        const Box line = table.next();
        draw_preview(painter, tetris::Classic::preview_shape(kind), cell_of(kind), {line.x}, line.y, 9, 1,
                     layout.frame.blocks);
        draw_figure_line(painter, line, "", std::to_string(game.tally().pieces[index_of(kind)]));
    }
}

} // namespace

void draw_more_figures(Painter& painter, const TetrisLayout& layout, const game::Match& match) {
    constexpr int most_lines = 10;
    FigureTable table(painter, layout);
    if (const auto* modern = match.as<tetris::Modern>()) {
        using enum Figure;
        painter.rounded(table.plate(most_lines), 8, colour::night.faded(0.8F));
        draw_figure_lines(painter, table, match,
                          {keys_a_piece, attack_a_minute, back_to_back, singles, doubles, triples, quads,
                           spins, perfect_clears});
        if (const std::vector<Tick>& splits = modern->tally().splits; !splits.empty()) {
            draw_figure_line(painter, table.next(),
                             tr("Line {}", splits.size() * tetris::Tally::lines_a_split),
                             to_text(time, splits.back()));
        }
    } else if (match.as<tetris::Classic>() != nullptr) {
        draw_classic_figures(painter, table, layout, match);
    }
}

} // namespace ochimono::view
