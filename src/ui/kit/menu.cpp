#include "ochimono/ui/kit/menu.hpp"

#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {
namespace {

using view::real;
using Type = Signal::Type;

constexpr float side_padding = 24;

// The two arrows and the value between them.
Box value_place(Box row) {
    const float width = std::min(row.w * 0.46F, 220.0F);
    return {row.right() - 10 - width, row.y, width, row.h};
}

void adjust(Shell& shell, const Row& row, int by) {
    row.adjust(by);
    shell.play("menu-move");
}

void choose(Shell& shell, const Row& row) {
    if (row.choose) {
        shell.play("menu-choose");
        row.choose();
    } else if (row.adjust) {
        adjust(shell, row, 1);
    }
}

// Values without arrows line up under those with them, if they all fit there.
bool has_centred_values(Painter& painter, const Rows& rows, float width) {
    const float room = value_place({0, 0, width, 0}).w - 64;
    return std::ranges::any_of(rows, [](const Row& row) { return static_cast<bool>(row.adjust); }) &&
           std::ranges::all_of(rows, [&](const Row& row) {
               return row.adjust || painter.width_of(row.value, style::strong) <= room;
           });
}

// Gives the width that it took.
float draw_value(Painter& painter, const Row& row, Box box, bool selected, bool centred) {
    const view::TextStyle words = style::strong.in(selected ? colour::ink : colour::amber);
    if (!row.adjust && !centred) {
        return painter
                   .text(row.value, {box.right() - side_padding, box.centre().y}, words.to_right(),
                         box.w * 0.45F)
                   .w +
               side_padding;
    }
    const Box place = value_place(box);
    const Box value = painter.text(row.value, place.centre(), words.centred(), place.w - 64);
    if (!row.adjust) {
        return box.right() - value.x;
    }
    if (selected || painter.fingertip() > 0) {
        const view::Colour arrows = selected ? colour::soft_ink : colour::muted;
        painter.art("chevron-left", Box::around({place.x + 16, place.centre().y}, 20, 20), arrows);
        painter.art("chevron-right", Box::around({place.right() - 16, place.centre().y}, 20, 20), arrows);
    }
    return place.w + 10;
}

void draw_row(Painter& painter, const Row& row, Box box, bool selected, float size, bool centred) {
    if (selected) {
        painter.rounded(box, 14, colour::paper);
    }
    const view::TextStyle small = style::small.in(selected ? colour::soft_ink : colour::muted);
    const float taken =
        row.value.empty() ? side_padding : draw_value(painter, row, box, selected, centred) + 8;
    const float room = box.w - side_padding - taken;
    const Vec start{box.x + side_padding, box.centre().y};
    const view::Colour ink = selected ? colour::ink : colour::paper;
    const Box label = painter.text(row.label, start + Vec{0, row.detail.empty() ? 0.0F : -11.0F},
                                   style::menu.sized(size).in(ink), room);
    painter.text(row.detail, start + Vec{0, 14}, small, room);
    if (selected && row.value.empty()) {
        painter.text(row.note, {box.right() - 20, start.y}, small.to_right(), room - label.w - 12);
    }
}

// Rows for a finger are tall, so short ones stand in pairs if that saves scrolling.
bool fits_two_columns(const Rows& rows, Box area, int lines) {
    return area.w >= 560 && std::ssize(rows) <= std::ptrdiff_t{2} * lines &&
           std::ranges::all_of(rows, [](const Row& row) { return row.value.empty() && row.detail.empty(); });
}

} // namespace

bool Menu::handle(Shell& shell, const Signal& signal, const Rows& rows) {
    const int count = static_cast<int>(rows.size());
    if (count == 0) {
        return false;
    }
    selected_ = std::clamp(selected_, 0, count - 1);
    pointed_at_.reset();
    const Row& row = rows[selected_];
    switch (signal.nav) {
    case Nav::up:
    case Nav::down: {
        const int next = selected_ + (signal.nav == Nav::up ? -1 : 1);
        move_to(shell, signal.repeat ? std::clamp(next, 0, count - 1) : (next + count) % count);
        return true;
    }
    case Nav::left:
    case Nav::right:
        if (row.adjust) {
            adjust(shell, row, signal.nav == Nav::left ? -1 : 1);
        }
        return static_cast<bool>(row.adjust);
    case Nav::choose:
        choose(shell, row);
        return true;
    default:
        return handle_pointer(shell, signal, rows);
    }
}

bool Menu::handle_pointer(Shell& shell, const Signal& signal, const Rows& rows) {
    const int count = static_cast<int>(rows.size());
    if (signal.type == Type::wheel && shell.using_touch()) { // The list goes with the finger.
        const int shown = std::clamp(static_cast<int>(places_.size()), 1, count);
        first_shown_ = std::clamp(first_shown_ - static_cast<int>(signal.y), 0, count - shown);
        selected_ = std::clamp(selected_, first_shown_, first_shown_ + shown - 1);
        return true;
    }
    if (signal.type == Type::wheel) {
        move_to(shell, std::clamp(selected_ - static_cast<int>(signal.y), 0, count - 1));
        return true;
    }
    const auto place =
        std::ranges::find_if(places_, [&](Box box) { return box.inset(-2).contains(signal.at); });
    const int index = first_shown_ + static_cast<int>(place - places_.begin());
    if ((signal.type != Type::pointer_move && !signal.is_click()) || place == places_.end() ||
        index >= count) {
        return false;
    }
    if (!signal.is_rest() && !signal.is_click()) {
        pointed_at_ = index;
        return true;
    }
    move_to(shell, index);
    if (signal.is_click()) {
        const Box value = value_place(*place);
        if (rows[index].adjust && value.contains(signal.at)) {
            adjust(shell, rows[index], signal.at.x < value.centre().x ? -1 : 1);
        } else if (rows[index].choose ||
                   !shell.using_touch()) { // A finger has no other way to ask about a row.
            choose(shell, rows[index]);
        }
    }
    return true;
}

void Menu::move_to(Shell& shell, int index) {
    if (index != selected_) {
        selected_ = index;
        shell.play("menu-move");
    }
}

void Menu::draw(Painter& painter, const Rows& rows, Box area, MenuStyle look) {
    look = look.on(painter);
    const int count = static_cast<int>(rows.size());
    const int lines = std::max(1, static_cast<int>((area.h + 4) / look.pitch));
    const int columns =
        painter.fingertip() > 0 && count > lines && fits_two_columns(rows, area, lines) ? 2 : 1;
    const int shown = std::min(count, lines * columns);
    const float width = (area.w + 4) / real(columns) - 4;
    places_.clear();
    if (count == 0) {
        return;
    }
    selected_ = std::clamp(selected_, 0, count - 1);
    first_shown_ = std::clamp(std::clamp(first_shown_, selected_ - shown + 1, selected_), 0, count - shown);
    const bool centred = has_centred_values(painter, rows, width);
    for (int line = 0; line < shown; ++line) {
        const auto [down, across] = std::div(line, columns);
        places_.push_back(
            {area.x + (width + 4) * real(across), area.y + look.pitch * real(down), width, look.pitch - 4});
        if (first_shown_ + line == pointed_at_ || columns > 1) { // Bare words in pairs would read as a table.
            painter.rounded(places_.back(), 14, colour::paper.faded(columns > 1 ? 0.07F : 0.14F));
        }
        draw_row(painter, rows[first_shown_ + line], places_.back(), first_shown_ + line == selected_,
                 look.size, centred);
    }
    view::draw_scroll_bar(painter, area, look.pitch, first_shown_, shown, count);
    if (painter.fingertip() > 0 && first_shown_ + shown < count) { // A thin bar is easily missed on a phone.
        painter.art("arrow-down", Box::around({area.centre().x, places_.back().bottom() + 8}, 22, 22),
                    colour::muted);
    }
}

std::optional<Box> Menu::place_of(int index) const {
    const int line = index - first_shown_;
    return line >= 0 && line < std::ssize(places_) ? std::optional(places_[line]) : std::nullopt;
}

void MenuScreen::handle(const Signal& signal) {
    if (signal.nav == Nav::back) {
        shell().play("menu-back");
        back();
    } else {
        menu_.handle(shell(), signal, rows());
    }
}

std::vector<Shortcut> MenuScreen::shortcuts() {
    std::vector<Shortcut> hints{{{"Up/Down", "Pad Up/Down"}, tr("Choose")}};
    if (const Rows all = rows(); menu_.selected() < std::ssize(all) && !shell().using_touch()) {
        if (all[menu_.selected()].adjust) {
            hints.push_back({{"Left/Right", "Pad Left/Right"}, tr("Change")});
        }
        if (all[menu_.selected()].choose) {
            hints.push_back({{"Return", "Pad A"}, tr("Select")});
        }
    }
    hints.push_back({{"Escape", "Pad B"}, tr("Back")});
    return hints;
}

void MenuScreen::back() {
    shell().screens().close();
}

Page Page::of(const Painter& painter, float menu_share) {
    constexpr float gap = 32;
    const Box screen = painter.screen();
    const float margin =
        painter.tall() ? view::page_margin : std::max(view::page_margin, (screen.w - 1080) / 2);
    const float key_hints = painter.tall() ? 76 : 64; // A tall screen may have two rows of them.
    const float hints = painter.fingertip() > 0 ? 16 : key_hints;
    const Box body{margin, 116, screen.w - 2 * margin, screen.h - 116 - hints};
    if (painter.tall()) {
        const float split = body.h * menu_share;
        return {{body.x, body.y, body.w, split - gap / 2},
                {body.x, body.y + split + gap / 2, body.w, body.h - split - gap / 2}};
    }
    const float split = body.w * menu_share;
    return {{body.x, body.y, split - gap / 2, body.h},
            {body.x + split + gap / 2, body.y, body.w - split - gap / 2, body.h}};
}

} // namespace ochimono::ui
