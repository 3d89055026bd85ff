#include "ochimono/ui/kit/touch_bar.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

const std::string next_page = "next page";

} // namespace

std::vector<TouchBar::Button> TouchBar::buttons_for(const std::vector<Shortcut>& shortcuts,
                                                    bool can_go_back) {
    std::vector<Button> buttons;
    for (const Shortcut& shortcut : shortcuts) {
        if (shortcut.text.empty() || shortcut.buttons.empty() || shortcut.keys_only) {
            continue;
        }
        const std::string& key = shortcut.buttons.front();
        if (std::ranges::count(shortcut.buttons, "Escape") > 0) {
            buttons.insert(buttons.begin(), {"Escape", shortcut.text});
            can_go_back = false;
        } else if (key == "Left/Right") {
            buttons.push_back({"Left", shortcut.text, "chevron-left"});
            buttons.push_back({"Right", shortcut.text, "chevron-right"});
        } else if (shortcut.run || (!shortcut.minor && key != "Up/Down")) { // Others only tell of a key.
            buttons.push_back({key, shortcut.text});
        }
    }
    if (can_go_back) {
        buttons.insert(buttons.begin(), {"Escape", tr("Back")});
    }
    return buttons;
}

void TouchBar::keep_one_page(int room) {
    if (std::ssize(buttons_) <= room) {
        return;
    }
    const int a_page = room - 2;
    page_ = page_ * a_page < std::ssize(buttons_) - 1 ? page_ : 0;
    buttons_.erase(buttons_.begin() + 1, buttons_.begin() + 1 + std::ptrdiff_t{page_} * a_page);
    buttons_.resize(room - 1);
    buttons_.push_back({next_page, tr("touch|More")});
}

void TouchBar::draw(Painter& painter, const std::vector<Shortcut>& shortcuts, bool can_go_back) {
    strip_ = painter.touch_bar();
    const float point = painter.fingertip() / view::points_a_fingertip;
    const bool across = strip_.w > strip_.h;
    const float length = across ? strip_.w : strip_.h;
    const int room = std::max(3, static_cast<int>(length / ((across ? 62.0F : 50.0F) * point)));
    buttons_ = buttons_for(shortcuts, can_go_back);
    keep_one_page(room);

    const float pitch = std::min(length / view::real(std::max<std::size_t>(buttons_.size(), 1)),
                                 (across ? 104.0F : 60.0F) * point);
    float from = 0;
    for (Button& button : buttons_) {
        button.place = across ? Box{strip_.x + from, strip_.y, pitch, strip_.h}
                              : Box{strip_.x, strip_.y + from, strip_.w, pitch};
        from += pitch;
        if (button.key.empty()) {
            continue;
        }
        const Box face = button.place.inset(3 * point);
        const bool is_down = finger_ && button.key == pressed_;
        const bool leads_on = button.key == "Return" && !is_down;
        const view::TextStyle words =
            style::strong.sized(12 * point).centred().in(leads_on ? colour::ink : colour::paper);
        painter.rounded(face, 10 * point, leads_on ? colour::amber : is_down ? colour::lit : colour::raised);
        const float width = face.w - 6 * point;
        auto lines = painter.wrap(button.text, words, width * 1.2F);
        if (!button.art.empty() || lines.size() > 2) {
            lines = {button.text};
        }
        float y = face.centre().y - (lines.size() > 1 || !button.art.empty() ? 7 * point : 0);
        if (!button.art.empty()) {
            painter.art(button.art, Box::around({face.centre().x, y}, 14 * point, 14 * point), colour::paper);
            y += 16 * point;
        }
        for (const std::string& line : lines) {
            painter.text(line, {face.centre().x, y}, words, width);
            y += 14 * point;
        }
    }
}

bool TouchBar::takes(const Signal& finger) const {
    return finger.type == Signal::Type::finger_down ? button_at(finger.at) != nullptr
                                                    : finger_ == finger.finger;
}

const TouchBar::Button* TouchBar::button_at(Vec at) const {
    const auto found =
        std::ranges::find_if(buttons_, [&](const Button& button) { return button.place.contains(at); });
    return found == buttons_.end() || found->key.empty() ? nullptr : &*found;
}

std::optional<std::string> TouchBar::follow(const Signal& finger) {
    const Button* button = button_at(finger.at);
    if (finger.type == Signal::Type::finger_down) {
        finger_ = finger.finger;
        pressed_ = button != nullptr ? button->key : "";
    } else if (finger.type != Signal::Type::finger_move) {
        finger_.reset();
    }
    if (finger.type != Signal::Type::finger_up || button == nullptr || button->key != pressed_) {
        return std::nullopt;
    }
    page_ += pressed_ == next_page ? 1 : 0;
    return pressed_ == next_page ? std::nullopt : std::optional(pressed_);
}

void TouchBar::reset() {
    page_ = 0;
    pressed_.clear();
}

} // namespace ochimono::ui
