#include "ochimono/view/duel_renderer.hpp"

#include "ochimono/view/drops_renderer.hpp"
#include "ochimono/view/rival_face.hpp"
#include "ochimono/view/rounds.hpp"
#include "ochimono/view/stones.hpp"

namespace ochimono::view {
namespace {

/// One seat's field and the meter over it. The seats are side by side on a wide screen, with their figures
/// below, and one over the other on a tall one, with their figures to the right.
struct DuelSeat {
    const drops::Drops* game;
    DropsFrame frame;
    StoneMeter meter;

    static DuelSeat of(const Painter& painter, const game::Match& match, int seat, int left_seat) {
        const int place = seat == left_seat ? 0 : 1;
        constexpr float top = 104;
        constexpr float over_field = StoneMeter::height + 14;
        const auto cell_for = [](float length) { return (length - 2 * DropsFrame::padding) / drops::side; };
        const Box screen = painter.screen();
        DropsFrame frame;
        if (painter.tall()) {
            const float share = (screen.h - top - 50) / 2;
            frame.cell = painter.whole_pixels(std::min(cell_for(share - over_field - 20), 42.0F));
            frame.top_left = {page_margin, top + over_field + share * real(place)};
        } else {
            frame.cell = painter.whole_pixels(std::min(cell_for(screen.w / 2 - page_margin - 14), 42.0F));
            const float half_gap = std::min(screen.w / 2 - page_margin - frame.box().w, 44.0F);
            frame.top_left = {screen.w / 2 + (place == 0 ? -half_gap - frame.box().w : half_gap),
                              top + over_field};
        }
        const auto* game = match.as<drops::Drops>(seat);
        const Box field = frame.box();
        return {game, frame, {{field.x, field.y - over_field, field.w, StoneMeter::height}, game}};
    }
};

// The bar shows how near the next stone is.
void draw_stones_made(Painter& painter, Vec at, const drops::Stones& stones) {
    draw_ball(painter, {at.x, at.y - 11, 22, 22}, drops::stone);
    painter.text(std::to_string(stones.made()), at + Vec{30, -3}, style::number.sized(19), 46);
    draw_bar(painter, {at.x + 30, at.y + 8, 40, 3}, progress(stones.spare_points(), drops::Stones::price));
}

void draw_chain_count(Painter& painter, const RecentEvents& recent, int seat, const Column& column, float y) {
    recent.animate_newest(painter, seat, Event::Kind::group_removed, 1400, [&](const Event& group, float t) {
        const float hop = painter.look().reduced_motion ? 0 : 8 * (1 - ease_out(progress(t, 0.15F)));
        if (group.wave > 1) {
            painter.text(
                tr("{} chain", group.wave), {column.x, y - hop},
                style::call_out.sized(22).aligned(column.align).in(colour::amber.faded(lingering(t))),
                column.room);
        }
    });
}

void draw_line_below(Painter& painter, const DuelSeat& side, const game::Rounds& rounds, int seat,
                     const RecentEvents& recent, const std::string& name) {
    const Box field = side.frame.box();
    const float y = field.bottom() + 22;
    const float lamps = draw_lamps(painter, rounds, seat, {field.right() - 4, y}, Align::right);
    const float stones_at = field.right() - lamps - 92;
    const Box named = painter.text(name, {field.x + 4, y}, style::strong, stones_at - field.x - 14);
    draw_stones_made(painter, {stones_at, y}, side.game->stones());
    // A long name leaves no room beside it, and then the count stands in the top of the field.
    const float room = stones_at - named.right() - 28;
    if (room >= 100) {
        draw_chain_count(painter, recent, seat, {stones_at - 16, room, Align::right}, y);
    } else {
        draw_chain_count(painter, recent, seat, {field.right() - 16, 160, Align::right}, field.y + 28);
    }
}

void draw_column_beside(Painter& painter, const DuelSeat& side, const game::Rounds& rounds, int seat,
                        const RecentEvents& recent, const std::string& name) {
    const Box field = side.frame.box();
    const Column column{field.right() + 22, painter.screen().w - field.right() - 22 - 16};
    painter.paragraph(name, {column.x, side.meter.box.centre().y}, style::strong.sized(20), column.room);
    draw_lamps(painter, rounds, seat, {column.x, field.y + 34}, Align::left);
    draw_stones_made(painter, {column.x, field.y + 74}, side.game->stones());
    draw_chain_count(painter, recent, seat, column, field.y + field.h * 0.42F);
    const auto figure = [](game::Figure which, std::int64_t value) {
        return Readout{tr(info(which).label), to_text(which, value)};
    };
    draw_readouts(painter,
                  std::array{figure(game::Figure::best_chain, side.game->best_chain()),
                             figure(game::Figure::score, side.game->score())},
                  column, field.bottom());
}

} // namespace

std::vector<Box> draw_duel(Painter& painter, const game::Match& match, const RecentEvents& recent,
                           const Captions& captions) {
    const game::Rounds& rounds = *match.rounds();
    const std::array sides{DuelSeat::of(painter, match, 0, captions.left_seat),
                           DuelSeat::of(painter, match, 1, captions.left_seat)};
    const bool in_round = !rounds.next_start && !rounds.winner;
    draw_score_and_clock(painter, match, captions.left_seat);
    for (int seat = 0; seat < 2; ++seat) {
        const DuelSeat& side = sides[seat];
        // The winner's game stops with balls in the air, and must not be drawn between its steps.
        const Tick time = in_round ? std::max<Tick>(match.time() - rounds.start, 0) : 0;
        draw_field(painter, side.frame, *side.game, time, recent, seat,
                   in_round ? captions.aids[seat] : DropsAid{});
        draw_stone_places(painter, side.frame, *side.game);
        side.meter.draw(painter);
        (painter.tall() ? draw_column_beside : draw_line_below)(painter, side, rounds, seat, recent,
                                                                captions.names[seat]);
        const Box face = painter.tall() ? Box{painter.screen().w - 116, side.frame.box().y, 100, 100}
                                        : face_beside_score(painter, seat == captions.left_seat ? 0 : 1);
        draw_rival_in_play(painter, face, captions.rivals[seat], match, seat, recent);
    }
    for (int seat = 0; seat < 2; ++seat) {
        draw_stone_effects(painter, sides[seat].frame, recent, seat, sides[seat].meter,
                           sides[1 - seat].meter);
        draw_round_banner(painter, sides[seat].frame.box(), match, seat);
    }
    return {sides[0].frame.box(), sides[1].frame.box()};
}

} // namespace ochimono::view
