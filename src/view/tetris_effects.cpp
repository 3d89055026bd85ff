#include "ochimono/view/tetris_effects.hpp"

#include <bit>

namespace ochimono::view {
namespace {

void draw_trail(Painter& painter, const WellFrame& frame, const Event& drop, float t) {
    constexpr int longest = 7;
    for (const Point cell : drop.cells) {
        if (std::ranges::count(drop.cells, cell + Point{0, 1}) > 0) {
            continue;
        }
        const int length = std::min({drop.count, longest, frame.rows - 1 - cell.y});
        for (int half = 0; half < 2 * length; ++half) {
            const Box above = frame.cell_box(cell).moved({0, -frame.cell / 2 * real(half + 1)});
            const float strength = 0.3F * (1 - t) * (1 - progress(half, 2 * longest));
            painter.fill({above.x + 2, above.y, above.w - 4, above.h / 2},
                         frame.blocks.colours[drop.cell].faded(strength));
        }
    }
}

// The light parts from the middle and thins as it goes, so the rows that have come down show at once.
void draw_sweep(Painter& painter, const WellFrame& frame, const Event& clear, float t) {
    const bool special = clear.clear.lines >= 4 || clear.clear.spin != Spin::none;
    const Colour light = special ? colour::amber : colour::paper;
    const float parted = ease_out(std::min(1.0F, t * 1.7F));
    for (int y = 0; y < frame.rows; ++y) {
        if ((clear.rows >> y & 1) == 0) {
            continue;
        }
        const Box row = frame.row_box(y);
        const float thickness = row.h * (1 - 0.7F * parted);
        const float length = row.w / 2 * (1 - parted);
        for (const float x : {row.x, row.right() - length}) {
            painter.fill({x, row.centre().y - thickness / 2, length, thickness},
                         light.faded(0.85F - 0.4F * parted));
        }
        for (int x = frame.columns.first(); frame.columns.contains(x); x += special ? 1 : 2) {
            draw_sparks(painter, frame.cell_box({x, y}).centre(), frame.cell * 1.4F, light, 1, x * 5 + y * 3,
                        t);
        }
    }
}

std::string name_of(int lines) {
    constexpr std::array names{"", "Single", "Double", "Triple", "Tetris"};
    return tr(names[std::min(lines, 4)]);
}

} // namespace

std::string spin_name(tetris::Kind kind, Spin spin) {
    const char letter = tetris::letter_of(kind);
    return spin == Spin::mini ? tr("{}-spin mini", letter) : tr("{}-spin", letter);
}

void draw_trails(Painter& painter, const WellFrame& frame, const RecentEvents& recent, int seat) {
    if (!painter.look().reduced_motion) {
        recent.animate(painter, seat, Event::Kind::hard_dropped, 200,
                       [&](const Event& drop, float t) { draw_trail(painter, frame, drop, t); });
    }
}

void draw_flashes(Painter& painter, const WellFrame& frame, const RecentEvents& recent, int seat) {
    if (painter.look().reduced_motion) {
        return;
    }
    // After a clear or a rise the locked cells are no longer where the event has them.
    constexpr Tick flash = 160;
    bool stack_moved = false;
    for (const Event::Kind kind :
         {Event::Kind::cleared, Event::Kind::garbage_rose, Event::Kind::field_emptied}) {
        recent.animate(painter, seat, kind, flash, [&](const Event&, float) { stack_moved = true; });
    }
    recent.animate(painter, seat, Event::Kind::locked, flash, [&](const Event& lock, float t) {
        for (const Point cell : lock.cells) {
            if (!stack_moved && cell.y < frame.rows) {
                painter.art("flat", frame.cell_box(cell), colour::white.faded(0.6F * (1 - t)));
            }
        }
    });
    recent.animate(painter, seat, Event::Kind::cleared, 450,
                   [&](const Event& clear, float t) { draw_sweep(painter, frame, clear, t); });
    recent.animate(painter, seat, Event::Kind::garbage_rose, 250, [&](const Event& rise, float t) {
        const Box top = frame.row_box(rise.count - 1);
        painter.fill({top.x, top.y, top.w, top.h * real(rise.count)}, colour::danger.faded(0.35F * (1 - t)));
    });
}

Charge Charge::of(const tetris::Modern& game) {
    return game.variation().surge > 0 ? Charge{game.back_to_back(), game.surge()} : Charge{};
}

void draw_call_outs(Painter& painter, const Column& column, float top, const RecentEvents& recent, int seat,
                    Charge charge) {
    float y = top;
    const auto say = [&](const std::string& words, TextStyle style, float t) {
        const float slide = painter.look().reduced_motion ? 0 : 10 * (1 - ease_out(progress(t, 0.12F)));
        style = style.aligned(column.align).in(style.colour.faded(lingering(t)));
        y += style.size / 2 + 2;
        painter.text(words, {column.x + (column.align == Align::right ? slide : -slide), y}, style,
                     column.room);
        y += style.size / 2 + 3;
    };
    const TextStyle large = style::call_out.sized(column.room < 160 ? 24 : 30);
    const TextStyle note{.size = column.room < 130 ? 14.0F : 16.0F,
                         .weight = Weight::bold,
                         .colour = colour::amber,
                         .caps = true};
    constexpr float at_rest = 0.3F; // A call-out has slid in by then, and has not begun to fade.
    if (charge.chain > 0) {
        say(tr("Back-to-back ×{}", charge.chain), note, at_rest);
    }
    if (charge.rows > 0) {
        say(tr("Surge {}", charge.rows), note.sized(note.size + 4).in(colour::tiles[1]), at_rest);
    }
    recent.animate_newest(painter, seat, Event::Kind::cleared, 1600, [&](const Event& event, float t) {
        const Clear& clear = event.clear;
        if (clear.spin != Spin::none) {
            say(spin_name(tetris::all_kinds[event.cell - 1], clear.spin), large.in(colour::tiles[event.cell]),
                t);
        }
        if (clear.lines > (clear.spin == Spin::none ? 1 : 0)) {
            say(name_of(clear.lines), large.in(clear.lines >= 4 ? colour::tiles[1] : colour::paper), t);
        }
        if (clear.surge > 0) {
            say(tr("Surge +{}", clear.surge), large.in(colour::tiles[1]), t);
        }
        if (clear.back_to_back > 0 && charge.chain == 0) {
            say(tr("Back-to-back ×{}", clear.back_to_back), note, t);
        }
        if (clear.combo > 0) {
            say(tr("{} combo", clear.combo), note, t);
        }
        if (clear.perfect) {
            say(tr("Perfect clear"), note.in(colour::good), t);
        }
    });
    recent.animate_newest(painter, seat, Event::Kind::level_up, 1600, [&](const Event& event, float t) {
        say(tr("Level {}", event.count), large.sized(large.size - 6).in(colour::good), t);
    });
}

} // namespace ochimono::view
