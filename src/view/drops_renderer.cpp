#include "ochimono/view/drops_renderer.hpp"

#include "ochimono/view/drops_diagram.hpp"
#include "ochimono/view/drops_preview.hpp"

namespace ochimono::view {
namespace {

void draw_danger_line(Painter& painter, const DropsFrame& frame) {
    const Box top_row = frame.cell_box({0, drops::side - 1});
    const float pitch = painter.whole_pixels(10);
    const int dashes = static_cast<int>(frame.cell * drops::side / pitch);
    for (int dash = 0; dash < dashes; ++dash) {
        painter.fill({top_row.x + pitch * (real(dash) + 0.5F), top_row.bottom() - 1, painter.whole_pixels(4),
                      painter.whole_pixels(2)},
                     colour::danger.faded(0.5F));
    }
}

void draw_goal(Painter& painter, const DropsLayout& layout, const drops::Drops& game) {
    const int quota = game.dealing().quota;
    draw_readout(painter,
                 {game.has_swap() ? tr("Points to go") : tr("To clear"),
                  game::to_text(game::Figure::score, std::max(0, quota - game.progress()))},
                 layout.right, layout.goal_top);
    draw_bar(painter, layout.right.box(layout.goal_top + 64, std::min(layout.right.room, 200.0F), 8),
             progress(game.progress(), quota));
}

void draw_forecast(Painter& painter, const DropsLayout& layout, const drops::Drops& game, int balls,
                   const drops::Slide& slide) {
    const int bursting = drops::size_of(slide.bursting());
    int points = drops::points_for(balls, 1);
    for (const drops::Join& join : slide.joins) {
        points += join.bursts ? drops::points_for(drops::size_of(join.balls), 2, game.rules()) : 0;
    }
    const float top = painter.tall() && !game.has_stages() ? layout.goal_top : layout.pop_top;
    const auto show = [&](const Readout& readout, const std::string& note, Colour note_colour) {
        draw_readout(painter, readout, layout.right, top);
        painter.text(note, {layout.right.x, top + 70},
                     style::strong.sized(16).in(note_colour).aligned(layout.right.align), layout.right.room);
    };
    if (balls >= drops::smallest_pop) {
        // The preview stays on its group when the cursor goes off to build, perhaps onto another.
        const bool is_elsewhere =
            slide.leaving != 0 && (slide.leaving & drops::only(drops::slot_of(game.cursor()))) == 0;
        show({is_elsewhere ? tr("Planned pop") : tr("This pop"),
              "+" + game::to_text(game::Figure::score, points)},
             bursting > 0 ? tr("{} balls, then {} burst", balls, bursting) : tr("{} balls", balls),
             colour::amber);
    } else if (balls > 0 && game.discard_cost() > 0) {
        show({tr("Discard"), "+0", colour::muted}, tr("Adds {} balls", game.discard_cost()), colour::danger);
    }
}

void draw_chain(Painter& painter, const DropsLayout& layout, const RecentEvents& recent) {
    recent.animate_newest(painter, 0, Event::Kind::group_removed, 1400, [&](const Event& group, float t) {
        if (group.wave < 2) {
            return;
        }
        const Column& column = layout.left;
        const float hop = painter.look().reduced_motion ? 0 : 12 * (1 - ease_out(progress(t, 0.15F)));
        painter.text(std::to_string(group.wave), {column.x, layout.chain_top + 26 - hop},
                     style::headline.sized(style::headline.size + 6 * real(std::min(group.wave, 6) - 2))
                         .aligned(column.align)
                         .in(colour::amber.faded(lingering(t))),
                     column.room);
        painter.text(tr("Chain"), {column.x, layout.chain_top + 74},
                     style::call_out.sized(24).aligned(column.align).in(colour::paper.faded(lingering(t))),
                     column.room);
    });
}

/// What a frame works out once, for both the field and the figures beside it.
struct Outlook {
    drops::SlotSet at_cursor;
    drops::Slide slide{};

    Outlook(const drops::Drops& game, const DropsAid& aid) : at_cursor(drops::group_at_cursor(game)) {
        if (aid.previewed != 0 && !game.waiting()) {
            slide = drops::foresee_slide(drops::PackedField(game.slots()), aid.previewed,
                                         drops::falling_in(game));
        }
    }
};

void draw_field_with(const Outlook& outlook, Painter& painter, const DropsFrame& frame,
                     const drops::Drops& game, Tick time, const RecentEvents& recent, int seat,
                     const DropsAid& aid) {
    const bool playing = game.status() == Status::playing;
    draw_card(painter, frame.box(), colour::well, border_colour(painter, is_in_danger(game)));
    if (game.has_dealer()) {
        draw_danger_line(painter, frame);
    }
    const float between =
        playing ? progress(time * drops::Drops::steps_a_second % one_second, one_second) : 0;
    const drops::Slide& slide = outlook.slide;
    if ((outlook.at_cursor & slide.leaving) == 0) {
        draw_group(painter, frame, drops::slots_in(outlook.at_cursor));
    }
    draw_slide_ground(painter, frame, slide);
    draw_coming_ground(painter, frame, game, between);
    draw_balls(painter, frame, game.slots(), between, game.flying(),
               game.status() == Status::over ? 0.45F : 1);
    if (aid.pop_this != 0) {
        draw_suggestion(painter, frame, drops::slots_in(aid.pop_this));
    }
    if (playing) {
        draw_cursor(painter, frame, game.cursor());
    }
    draw_slide_marks(painter, frame, slide);
    draw_coming_marks(painter, frame, game);
    if (aid.swap) {
        draw_suggestion(painter, frame, *aid.swap);
    }
    draw_bursts(painter, frame, recent, seat);
}

} // namespace

DropsLayout DropsLayout::solo(const Painter& painter) {
    const Box screen = painter.screen();
    if (painter.tall()) {
        const auto frame = DropsFrame::centred(painter, screen.centre() + Vec{0, -30}, 57);
        const Box box = frame.box();
        return {frame,
                {box.x, 280, Align::left},
                {box.right(), 280, Align::right},
                box.y - 100,
                box.bottom() + 24,
                box.y - 96,
                box.bottom() + 190};
    }
    const bool roomy = screen.w >= 1100;
    const auto frame = DropsFrame::centred(painter, screen.centre() + Vec{0, -13}, 54);
    const Box box = frame.box();
    const float gap = roomy ? 32 : 18;
    const float room = std::min(box.x - gap - 12, 250.0F);
    return {frame,
            {box.x - gap, room, Align::right},
            {box.right() + gap, room, Align::left},
            box.y + 6,
            box.y + 244,
            box.y + 244,
            box.bottom() + 6};
}

void draw_field(Painter& painter, const DropsFrame& frame, const drops::Drops& game, Tick time,
                const RecentEvents& recent, int seat, const DropsAid& aid) {
    draw_field_with({game, aid}, painter, frame, game, time, recent, seat, aid);
}

void draw_game(Painter& painter, const DropsLayout& layout, const drops::Drops& game, Tick time,
               const RecentEvents& recent, const DropsAid& aid) {
    const Outlook outlook(game, aid);
    draw_field_with(outlook, painter, layout.frame, game, time, recent, 0, aid);
    if (game.has_stages()) {
        draw_goal(painter, layout, game);
    }
    draw_chain(painter, layout, recent);
    const drops::SlotSet group = aid.previewed != 0 ? aid.previewed : outlook.at_cursor;
    const bool is_on_ball = game.status() == Status::playing && !game.slots().resting.is_free(game.cursor());
    if (!game.waiting()) {
        draw_forecast(painter, layout, game,
                      group != 0   ? drops::size_of(group)
                      : is_on_ball ? 1
                                   : 0,
                      outlook.slide);
    }
}

bool is_in_danger(const drops::Drops& game) {
    return game.status() == Status::playing && game.has_dealer() && !game.flying() &&
           game.slots().count > drops::field_slots - 2 * drops::side;
}

} // namespace ochimono::view
