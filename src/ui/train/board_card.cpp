#include "ochimono/view/well.hpp"
#include "screens.hpp"

namespace ochimono::ui {

void draw_board_card(Painter& painter, Box card, const std::string& title, const std::string& words,
                     const tetris::Rows& board) {
    view::draw_card(painter, card);
    const Box inside = card.inset(28);
    painter.text(title, {inside.x, inside.y + 12}, style::menu, inside.w);
    const float top = inside.y + 52 +
                      painter.paragraph(words, {inside.x, inside.y + 52},
                                        style::body.sized(17).in(colour::muted), inside.w);
    const Box room{inside.x, top, inside.w, inside.bottom() - top};
    const int rows = std::max(static_cast<int>(board.size()) + 1, 6);
    const float cell = std::min({(room.w - 12) / 10, (room.h - 12) / view::real(rows), 30.0F});
    const auto frame = view::WellFrame::centred(painter, room.centre(), cell, 10, rows);
    view::draw_well(painter, frame);
    view::draw_stack(painter, frame, tetris::field_from(board, 10, rows), rows);
}

} // namespace ochimono::ui
