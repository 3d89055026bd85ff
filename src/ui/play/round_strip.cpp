#include "ochimono/ui/play/round_strip.hpp"

#include "ochimono/ui/kit/game_words.hpp"

namespace ochimono::ui {
namespace {

void draw_round(Painter& painter, Box box, int number, const game::RoundResult& round,
                const view::SeatNames& names) {
    painter.rounded(box, 8, colour::raised.faded(0.55F));
    const Box inside = box.inset(12);
    painter.text(tr("Round {}", number), {inside.x, inside.y + 6}, style::small, inside.w - 44);
    painter.text(round.left_out ? "" : short_time(round.length), {inside.right(), inside.y + 6},
                 style::small.to_right(), 42);
    painter.text(round.winner ? names[*round.winner] : tr("Draw"), {inside.x, inside.centre().y},
                 style::strong.in(round.winner ? colour::amber : colour::paper), inside.w);
    painter.text(round.left_out ? tr("Left out") : tr("Attack {} – {}", round.attack[0], round.attack[1]),
                 {inside.x, inside.bottom() - 6}, style::small.in(colour::paper), inside.w);
}

} // namespace

void RoundStrip::draw(Painter& painter, Box area, const view::SeatNames& names) {
    constexpr float gap = 8;
    float narrowest = 146;
    for (const std::string& name : names) {
        narrowest = std::max(narrowest, 0.85F * painter.width_of(name, style::strong) + 24);
    }
    const int count = static_cast<int>(rounds_.size());
    shown_ = std::max(static_cast<int>((area.w + gap) / (narrowest + gap)), 1);
    first_ = std::clamp(first_, 0, std::max(count - shown_, 0));
    const float pitch = (area.w + gap) / view::real(shown_);
    painter.text(tr("Winner of each round"), {area.x, area.y + 7}, style::label,
                 area.w - 45 - std::max(35.0F, painter.fingertip()));
    for (int index = first_; index < std::min(first_ + shown_, count); ++index) {
        draw_round(painter,
                   {area.x + pitch * view::real(index - first_), area.y + 26, pitch - gap, area.h - 26},
                   index + 1, rounds_[index], names);
    }
    if (scrolls()) {
        draw_arrows(painter, {area.right(), area.y + 7});
    }
}

void RoundStrip::draw_arrows(Painter& painter, Vec right_end) {
    const float size = std::max(35.0F, painter.fingertip());
    arrows_ = {Box::around(right_end + Vec{-10 - size, 0}, size, size),
               Box::around(right_end + Vec{-10, 0}, size, size)};
    const float drawn = std::min(size / 2, 30.0F);
    painter.art("chevron-left", Box::around(arrows_[0].centre(), drawn, drawn),
                first_ > 0 ? colour::paper : colour::lit);
    painter.art("chevron-right", Box::around(arrows_[1].centre(), drawn, drawn),
                first_ + shown_ < std::ssize(rounds_) ? colour::paper : colour::lit);
}

bool RoundStrip::handle(const Signal& signal) {
    const bool earlier = signal.nav == Nav::left || (signal.is_click() && arrows_[0].contains(signal.at));
    const bool later = signal.nav == Nav::right || (signal.is_click() && arrows_[1].contains(signal.at));
    if (!scrolls() || !(earlier || later)) {
        return false;
    }
    first_ = std::clamp<int>(first_ + (later ? 1 : -1), 0, std::ssize(rounds_) - shown_);
    return true;
}

} // namespace ochimono::ui
