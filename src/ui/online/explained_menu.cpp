#include "explained_menu.hpp"

#include <algorithm>

namespace ochimono::ui {

void ExplainedMenu::draw(Painter& painter) {
    const Page page = Page::of(painter, 0.46F);
    view::draw_heading(painter, title_, subtitle_);
    menu().draw(painter, rows(), page.menu, {64, 24});
    view::draw_card(painter, page.card);
    const Box inside = page.card.inset(28);
    const Entry entry = entries().at(menu().selected());
    painter.text(entry.row.label, {inside.x, inside.y + 12}, style::heading, inside.w);
    painter.paragraph(entry.about, {inside.x, inside.y + 56}, style::body.in(colour::muted), inside.w);
}

Rows ExplainedMenu::rows() {
    Rows all;
    std::ranges::transform(entries(), std::back_inserter(all), &Entry::row);
    return all;
}

} // namespace ochimono::ui
