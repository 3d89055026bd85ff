#include "card_screen.hpp"

#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/well.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

void draw_card_picture(Painter& painter, Vec centre, const tetris::Rows& picture) {
    const float cell = painter.whole_pixels(std::min(80 / view::real(picture.front().size()), 28.0F));
    const Box all =
        Box::around(centre, cell * view::real(picture.front().size()), cell * view::real(picture.size()));
    for (std::size_t y = 0; y < picture.size(); ++y) {
        for (std::size_t x = 0; x < picture[y].size(); ++x) {
            const Box box{all.x + cell * view::real(x), all.y + cell * view::real(y), cell, cell};
            const std::optional<Cell> tile = tetris::cell_from_letter(picture[y][x]);
            if (!tile) {
                painter.art(fmt::format("ball-{}", picture[y][x]), box);
            } else if (*tile != empty_cell) {
                view::draw_tile(painter, box, *tile);
            }
        }
    }
}

void draw_practice_card(Painter& painter, Box box, const PracticeCard& card, bool selected) {
    draw_card_picture(painter, {box.x + 62, box.centre().y}, card.picture);
    const float left = box.x + 122;
    const float room = box.right() - 20 - left;
    const view::TextStyle blurb = style::small.sized(16).in(selected ? colour::soft_ink : colour::muted);
    const float lines = view::real(painter.wrap(card.blurb, blurb, room).size());
    const float top = box.centre().y - 4 - lines * Painter::line_height(blurb) / 2;
    const float status =
        painter
            .text(card.status, {left + room, top},
                  style::strong.in(selected ? colour::ink : colour::amber).to_right(), room / 2)
            .w;
    painter.text(card.title, {left, top},
                 style::heading.sized(room < 340 ? 20 : 24).in(selected ? colour::ink : colour::paper),
                 room - status - 12);
    painter.paragraph(card.blurb, {left, top + 32}, blurb, room);
}

} // namespace

void CardScreen::handle(const Signal& signal) {
    const std::vector<PracticeCard> all = cards();
    std::vector<int> rows;
    for (auto left = static_cast<int>(all.size()); left > 0; left -= columns_) {
        rows.push_back(std::min(left, columns_));
    }
    if (picker_.handle(shell(), signal, rows)) {
        shell().play("menu-choose");
        shell().screens().open(all[picker_.selected()].open());
    } else if (signal.nav == Nav::back && !signal.repeat) {
        shell().play("menu-back");
        shell().screens().close();
    }
}

void CardScreen::draw(Painter& painter) {
    constexpr float gap = 12;
    constexpr float margin = 40;
    view::draw_heading(painter, title_, subtitle_);
    const std::vector<PracticeCard> all = cards();
    const Box area{margin, 120, painter.screen().w - 2 * margin + gap, painter.screen().h - 184};
    columns_ = painter.tall() ? 1 : 2;
    const int rows = (static_cast<int>(all.size()) + columns_ - 1) / columns_;
    const Vec pitch{area.w / view::real(columns_), std::min(area.h / view::real(rows), 172.0F)};
    for (int index = 0; index < std::ssize(all); ++index) {
        const int row = index / columns_;
        const Box place{area.x + pitch.x * view::real(index % columns_), area.y + pitch.y * view::real(row),
                        pitch.x - gap, pitch.y - gap};
        draw_practice_card(painter, place, all[index], picker_.draw(painter, index, place));
    }
}

std::vector<Shortcut> CardScreen::shortcuts() {
    return {{.buttons = {"Up/Down", "Pad Up/Down"}, .text = tr("Choose")},
            {.buttons = {"Return", "Pad A"}, .text = tr("Select"), .keys_only = true},
            {.buttons = {"Escape", "Pad B"}, .text = tr("Back")}};
}

bool CardScreen::attends_to(int card) const {
    return picker_.selected() == card || shell().using_touch();
}

} // namespace ochimono::ui
