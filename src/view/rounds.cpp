#include "ochimono/view/rounds.hpp"

#include "ochimono/game/round_results.hpp"
#include "ochimono/view/widgets.hpp"

namespace ochimono::view {
namespace {

constexpr float lamp_pitch = 18;

} // namespace

void draw_score_and_clock(Painter& painter, const game::Match& match, int left_seat) {
    const game::Rounds& rounds = *match.rounds();
    const float middle = painter.screen().centre().x;
    painter.text(fmt::format("{} – {}", rounds.wins[left_seat], rounds.wins[1 - left_seat]), {middle, 44},
                 style::number.centred());
    const Tick end = rounds.next_start ? *rounds.next_start - game::Rounds::interval : match.time();
    const Tick seconds = std::max<Tick>(end - rounds.start, 0) / one_second;
    painter.text(to_text(game::Figure::seconds, seconds), {middle, 78},
                 style::number.sized(19).centred().in(colour::muted));
}

Box face_beside_score(const Painter& painter, int place) {
    return Box::around({painter.screen().centre().x + (place == 0 ? -120.0F : 120.0F), 56}, 84, 84);
}

float draw_lamps(Painter& painter, const game::Rounds& rounds, int seat, Vec at, Align align) {
    constexpr int most_lamps = 7;
    if (rounds.to_win > most_lamps) {
        return 0;
    }
    const Box all = Column{.x = at.x, .align = align}.box(at.y - 6, lamp_pitch * real(rounds.to_win) - 6, 12);
    for (int lamp = 0; lamp < rounds.to_win; ++lamp) {
        painter.rounded({all.x + lamp_pitch * real(lamp), all.y, 12, 12}, 6,
                        lamp < rounds.wins[seat] ? colour::amber : colour::lit);
    }
    return all.w;
}

void draw_seat_line(Painter& painter, Box field, const game::Rounds& rounds, int seat,
                    const SeatNames& names) {
    const float y = field.bottom() + 20;
    const float widest =
        std::max(painter.width_of(names[0], style::strong), painter.width_of(names[1], style::strong));
    const float beside_lamps = field.w - 20 - lamp_pitch * real(rounds.to_win);
    if (0.85F * widest <= beside_lamps) {
        const float lamps = draw_lamps(painter, rounds, seat, {field.right() - 4, y}, Align::right);
        painter.text(names[seat], {field.x + 4, y}, style::strong, field.w - 26 - lamps);
    } else {
        const float room = field.w - 8;
        painter.text(names[seat], {field.x + 4, y},
                     style::strong.sized(style::strong.size * std::min(1.0F, room / widest)), room);
    }
}

void draw_round_banner(Painter& painter, Box field, const game::Match& match, int seat) {
    const game::Rounds& rounds = *match.rounds();
    if (game::is_round_left_out(match)) {
        draw_banner(painter, field, tr("Round left out"), 24, 1, colour::paper);
        painter.paragraph(tr("It could not be reproduced exactly. Only who won it is known."),
                          {field.centre().x, field.y + field.h * 0.42F + 44}, style::small.centred(),
                          field.w - 32);
    } else if (rounds.winner) {
        if (rounds.winner == seat) {
            draw_banner(painter, field, tr("Winner"), 40, 1, colour::amber);
        }
    } else if (const int count = rounds.beats_left(match.now()); count > 0) {
        draw_banner(painter, field, std::to_string(count), 84, 1, colour::amber);
    } else if (rounds.next_start) {
        const bool standing = match.round_status(seat) == Status::playing;
        draw_banner(painter, field, standing ? tr("Round won") : tr("Topped out"), 30, 1,
                    standing ? colour::amber : colour::paper);
    }
}

} // namespace ochimono::view
