#include "ochimono/view/stones.hpp"

#include <cmath>

namespace ochimono::view {
namespace {

using drops::Drops;
using drops::Stones;

constexpr float icon_size = 22;
constexpr float count_room = 46;
constexpr float time_room = 62;
constexpr int most_icons = 60;
constexpr Tick flight_time = 420;

// Amber while there is time to answer, and red once they can fall.
Colour urgency(const Stones::Batch& batch, const Drops& game) {
    return batch.ready_step <= game.steps() ? colour::danger : colour::amber;
}

void draw_batch(Painter& painter, const StoneMeter& meter, const Stones::Batch& batch, int first) {
    const int last = std::min(first + batch.count, most_icons) - 1;
    const std::int64_t age = Stones::delay_steps - (batch.ready_step - meter.game->steps());
    const bool in_flight = !painter.look().reduced_motion && meter.game->status() == Status::playing &&
                           age * one_second / Drops::steps_a_second < flight_time;
    for (int stone = first; stone <= last; ++stone) {
        draw_ball(painter, meter.place_of(stone), drops::stone, in_flight ? 0.3F : 1);
    }
    const float left = meter.place_of(first).x;
    const float right = std::min(meter.place_of(last).right(), meter.place_of(last + 1).x - 1);
    draw_bar(painter, {left, meter.box.bottom() - 7, std::max(right - left, 4.0F), 4},
             progress(age, Stones::delay_steps), urgency(batch, *meter.game));
}

Vec along_arc(Vec from, Vec to, float lift, float t) {
    return {std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t) - 4 * lift * t * (1 - t)};
}

// Each stone leaves a little after the one before, and all have arrived by the end.
void draw_volley(Painter& painter, Vec from, const StoneMeter& target, int count, float t) {
    const int shown = std::min(count, 8);
    const int first = std::max(target.game->stones().waiting() - count, 0);
    for (int stone = 0; stone < shown; ++stone) {
        const float way = progress(t - 0.04F * real(stone), 1 - 0.04F * real(shown - 1));
        const Vec to = target.place_of(first + stone).centre();
        const float lift = 36 + 7 * real(stone);
        for (int spark = 1; spark <= 3; ++spark) {
            const Vec at = along_arc(from, to, lift, std::max(way - 0.04F * real(spark), 0.0F));
            painter.art("spark", Box::around(at, 18, 18), colour::amber.faded(1 - 0.25F * real(spark)));
        }
        draw_ball(painter, Box::around(along_arc(from, to, lift, way), 28, 28), drops::stone);
    }
}

// Light runs from the group up to the meter, and scatters what it has met there.
void draw_parry(Painter& painter, Vec from, const StoneMeter& meter, int count, float t) {
    constexpr float strike = 0.3F;
    const Vec to = meter.place_of(0).centre();
    if (t < strike) {
        for (int spark = 0; spark < 4; ++spark) {
            const float size = 34 - 6 * real(spark);
            const Vec at = along_arc(from, to, 0, progress(t - 0.02F * real(spark), strike));
            painter.art("spark", Box::around(at, size, size), colour::good);
        }
    } else {
        draw_sparks(painter, to, 48, colour::good, std::min(5 + count, 12), count,
                    progress(t - strike, 1 - strike));
    }
}

void draw_shards(Painter& painter, Box cell, float t) {
    const float size = cell.w * 0.5F;
    for (const Vec way : {Vec{-1, -1}, Vec{1, -1.2F}, Vec{-0.8F, 0.5F}, Vec{0.9F, 0.6F}}) {
        const float spread = cell.w * (0.22F + 0.5F * ease_out(t));
        const Vec at = cell.centre() + Vec{way.x * spread, way.y * spread + cell.h * t * t};
        painter.art(way.x * way.y > 0 ? "shard-1" : "shard-2", Box::around(at, size, size),
                    colour::white.faded(1 - t * t));
    }
}

} // namespace

Box StoneMeter::place_of(int stone) const {
    const int shown = std::clamp(game->stones().waiting(), 2, most_icons);
    const float room = box.w - count_room - time_room - icon_size;
    const float pitch = std::min(icon_size + 2, room / real(shown - 1));
    return {box.x + count_room + pitch * real(std::min(stone, most_icons)), box.y + 3, icon_size, icon_size};
}

void StoneMeter::draw(Painter& painter) const {
    const Stones& stones = game->stones();
    const float y = box.centre().y;
    painter.rounded(box, 9, colour::well.faded(0.7F));
    if (stones.meter().empty()) {
        painter.outline(box, 9, 1, colour::border.faded(0.7F));
        painter.text(tr("No stones coming"), {box.x + 14, y}, style::small.in(colour::muted.faded(0.7F)),
                     box.w - 28);
        return;
    }
    const Stones::Batch& oldest = stones.meter().front();
    const Colour colour = urgency(oldest, *game);
    painter.outline(box, 9, 2, colour);
    painter.text(std::to_string(stones.waiting()), {box.x + count_room / 2 + 1, y},
                 style::number.sized(20).centred().in(colour), count_room - 8);
    int first = 0;
    for (const Stones::Batch& batch : stones.meter()) {
        if (first < most_icons) {
            draw_batch(painter, *this, batch, first);
        }
        first += batch.count;
    }
    const std::int64_t steps_left = oldest.ready_step - game->steps();
    const std::int64_t tenths = (steps_left * 10 + Drops::steps_a_second - 1) / Drops::steps_a_second;
    painter.text(steps_left > 0 ? tr("{}.{} s", tenths / 10, tenths % 10) : tr("Now"), {box.right() - 10, y},
                 style::number.sized(16).to_right().in(colour), time_room - 14);
}

void draw_stone_places(Painter& painter, const DropsFrame& frame, const Drops& game) {
    int slot = game.slots().count;
    for (const Stones::Batch& batch : game.stones().meter()) {
        for (const int end = slot + batch.count; slot < std::min(end, frame.rows * drops::side); ++slot) {
            painter.outline(frame.cell_box(drops::cell_of(slot)).inset(frame.cell * 0.14F),
                            frame.cell * 0.14F, 2, urgency(batch, game).faded(0.35F));
        }
    }
}

void draw_stone_effects(Painter& painter, const DropsFrame& frame, const RecentEvents& recent, int seat,
                        const StoneMeter& own, const StoneMeter& other) {
    constexpr Tick parry_time = 800;
    const auto cell = [&](const Event& event) { return frame.cell_box(event.cells[0]); };
    recent.animate_newest(painter, seat, Event::Kind::stones_cancelled, parry_time,
                          [&](const Event&, float t) {
                              painter.rounded(own.box, 9, colour::good.faded(0.25F * (1 - t)));
                              painter.outline(own.box, 9, 2, colour::good.faded(lingering(t)));
                          });
    if (painter.look().reduced_motion) {
        return;
    }
    recent.animate(painter, seat, Event::Kind::stone_broken, 520,
                   [&](const Event& stone, float t) { draw_shards(painter, cell(stone), t); });
    recent.animate(painter, seat, Event::Kind::stones_cancelled, parry_time, [&](const Event& made, float t) {
        draw_parry(painter, cell(made).centre(), own, made.count, t);
    });
    recent.animate(painter, seat, Event::Kind::stones_sent, flight_time, [&](const Event& made, float t) {
        draw_volley(painter, cell(made).centre(), other, made.count, t);
    });
}

} // namespace ochimono::view
