#include "ochimono/ui/kit/card_picker.hpp"

#include "ochimono/ui/kit/shell.hpp"

#include <algorithm>
#include <numeric>

namespace ochimono::ui {

bool CardPicker::handle(Shell& shell, const Signal& signal, std::span<const int> lengths) {
    const int count = std::accumulate(lengths.begin(), lengths.end(), 0);
    selected_ = std::clamp(selected_, 0, count - 1);
    pointed_at_.reset();
    if (signal.nav >= Nav::up && signal.nav <= Nav::right) {
        const int next = neighbour(signal.nav, lengths);
        const bool wraps = (next < selected_) != (signal.nav == Nav::up || signal.nav == Nav::left);
        move_to(shell, wraps && signal.repeat ? selected_ : next);
    } else if (signal.type == Signal::Type::wheel && !shell.using_touch()) {
        move_to(shell, std::clamp(selected_ - static_cast<int>(signal.y), 0, count - 1));
    }
    const auto place =
        std::ranges::find_if(places_, [&](Box box) { return box.inset(-3).contains(signal.at); });
    const int index = static_cast<int>(place - places_.begin());
    if (place == places_.end() || index >= count) {
        return signal.nav == Nav::choose;
    }
    if (signal.is_rest() || signal.is_click()) {
        move_to(shell, index);
    } else if (signal.type == Signal::Type::pointer_move) {
        pointed_at_ = index;
    }
    return signal.nav == Nav::choose || signal.is_click();
}

int CardPicker::neighbour(Nav direction, std::span<const int> lengths) const {
    const int lines = static_cast<int>(lengths.size());
    int line = 0;
    int along = selected_;
    while (along >= lengths[line]) {
        along -= lengths[line++];
    }
    const int by = direction == Nav::up || direction == Nav::left ? -1 : 1;
    if ((direction == Nav::left || direction == Nav::right) == (lines_ == Lines::rows)) {
        along = (along + by + lengths[line]) % lengths[line];
    } else {
        line = (line + by + lines) % lines;
        along = std::min(along, lengths[line] - 1);
    }
    return std::accumulate(lengths.begin(), lengths.begin() + line, along);
}

void CardPicker::move_to(Shell& shell, int index) {
    if (index != selected_) {
        selected_ = index;
        shell.play("menu-move");
    }
}

bool CardPicker::draw(Painter& painter, int index, Box place, bool bare) {
    places_.resize(std::max<std::size_t>(places_.size(), index + 1));
    places_[index] = place;
    if (index == selected_) {
        painter.rounded(place, 13, colour::paper);
        return true;
    }
    if (!bare) {
        view::draw_card(painter, place);
    }
    if (index == pointed_at_) {
        painter.rounded(place, 13, colour::paper.faded(0.14F));
    }
    return false;
}

} // namespace ochimono::ui
