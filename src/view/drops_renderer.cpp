#include "ochimono/view/drops_renderer.hpp"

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
    const int quota = drops::Stage::numbered(game.stage()).quota;
    draw_readout(painter, {tr("To clear"), std::to_string(std::max(0, quota - game.removed()))}, layout.right,
                 layout.goal_top);
    draw_bar(painter, layout.right.box(layout.goal_top + 64, std::min(layout.right.room, 200.0F), 8),
             progress(game.removed(), quota));
}

void draw_forecast(Painter& painter, const DropsLayout& layout, const drops::Drops& game, int balls,
                   int bursting) {
    const float top = painter.tall() && !game.has_stages() ? layout.goal_top : layout.pop_top;
    const auto show = [&](const Readout& readout, const std::string& note, Colour note_colour) {
        draw_readout(painter, readout, layout.right, top);
        painter.text(note, {layout.right.x, top + 70},
                     style::strong.sized(16).in(note_colour).aligned(layout.right.align), layout.right.room);
    };
    if (balls >= drops::smallest_pop) {
        show({tr("This pop"), "+" + game::to_text(game::Figure::score, drops::points_for(balls, 1))},
             bursting > 0 ? tr("{} balls, then {} burst", balls, bursting) : tr("{} balls", balls),
             colour::amber);
    } else if (balls > 0 && game.has_dealer()) {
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
                     style::headline.aligned(column.align).in(colour::amber.faded(lingering(t))),
                     column.room);
        painter.text(tr("Chain"), {column.x, layout.chain_top + 74},
                     style::call_out.sized(24).aligned(column.align).in(colour::paper.faded(lingering(t))),
                     column.room);
    });
}

drops::Group group_under_cursor(const drops::Drops& game) {
    // For one step after a removal the field still has the balls that are about to slide.
    const int slot = drops::slot_of(game.cursor());
    const bool settled = game.status() == Status::playing && game.slots().balls[slot].counter == 0;
    return settled ? drops::group_at(game.slots().resting, game.cursor()) : drops::Group{};
}

// The group whose pop the aids are to show. While the queue slides, what a pop would do is not yet settled.
drops::Group aided_group(const drops::Drops& game, DropsAid aid) {
    const drops::Group group = group_under_cursor(game);
    return aid != DropsAid::none && !game.waiting() && std::ssize(group) >= drops::smallest_pop
               ? group
               : drops::Group{};
}

// A puzzle has no preview, because to see the slide is the puzzle.
drops::Slide previewed_slide(const Painter& painter, const drops::Drops& game, DropsAid aid) {
    return painter.look().slide_preview && !game.is_puzzle()
               ? slide_after(game.slots(), aided_group(game, aid))
               : drops::Slide{};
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
                const RecentEvents& recent, int seat, DropsAid aid) {
    const bool playing = game.status() == Status::playing;
    draw_card(painter, frame.box(), colour::well, border_colour(painter, is_in_danger(game)));
    if (game.has_dealer()) {
        draw_danger_line(painter, frame);
    }
    const drops::Group group = group_under_cursor(game);
    const bool poppable = std::ssize(group) >= drops::smallest_pop;
    const drops::Group aimed_at = aided_group(game, aid);
    const drops::Slide slide = previewed_slide(painter, game, aid);
    draw_slide_ground(painter, frame, slide);
    if (poppable && slide.leaving == 0) {
        draw_group(painter, frame, group);
    }
    const float between =
        playing ? progress(time * drops::Drops::steps_a_second % one_second, one_second) : 0;
    draw_balls(painter, frame, game.slots(), between, game.flying(),
               game.status() == Status::over ? 0.45F : 1);
    draw_slide_marks(painter, frame, slide);
    if (!aimed_at.empty() && painter.look().landing_aid) {
        draw_landings(painter, frame, game.slots(), aimed_at);
    }
    if (playing && aid == DropsAid::chain) {
        draw_whole_chain(painter, frame, game.slots(), aimed_at);
    }
    if (playing) {
        draw_cursor(painter, frame, game.cursor());
    }
    draw_bursts(painter, frame, recent, seat);
}

void draw_game(Painter& painter, const DropsLayout& layout, const drops::Drops& game, Tick time,
               const RecentEvents& recent, DropsAid aid) {
    draw_field(painter, layout.frame, game, time, recent, 0, aid);
    if (game.has_stages()) {
        draw_goal(painter, layout, game);
    }
    const int balls = static_cast<int>(group_under_cursor(game).size());
    draw_chain(painter, layout, recent);
    draw_forecast(painter, layout, game, balls >= drops::smallest_pop || !game.waiting() ? balls : 0,
                  drops::size_of(previewed_slide(painter, game, aid).bursting()));
}

bool is_in_danger(const drops::Drops& game) {
    return game.status() == Status::playing && game.has_dealer() && !game.flying() &&
           game.slots().count > drops::field_slots - 2 * drops::side;
}

} // namespace ochimono::view
