#include "card_screen.hpp"

#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/mode_icon.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace ochimono::ui {
namespace {

void draw_practice_card(Painter& painter, Box box, const PracticeCard& card, bool selected) {
    view::draw_mode_icon(painter,
                         Box::around({box.x + 62, box.centre().y}, 80, 28 * view::real(card.picture.size())),
                         fmt::to_string(fmt::join(card.picture, "/")), view::Align::centre);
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
