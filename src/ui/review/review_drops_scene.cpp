#include "ochimono/drops/forecast.hpp"
#include "ochimono/ui/review/review_scene.hpp"
#include "ochimono/view/drops_diagram.hpp"
#include "ochimono/view/drops_preview.hpp"
#include "review_pair.hpp"

#include <algorithm>
#include <cmath>

namespace ochimono::ui {
namespace {

using drops::SlotSet;
using engine::DropsMove;
using engine::DropsScene;

constexpr Tick swap_shown_for = 900;
constexpr Tick pop_shown_for = 900;
constexpr Tick burst_shown_for = 400;
constexpr Tick slide_time = 600;
constexpr Tick end_shown_for = 900;

/// One wave of a line that is played out: it is marked, and then it goes and the rest slide.
struct Beat {
    SlotSet gone = 0; ///< before it. Both sets are by the scene's slots.
    SlotSet leaving = 0;
    int wave = 0; ///< 0 for the field as the line leaves it
    bool is_follow_up = false;
    Tick marked_for = 0;
};

std::vector<Beat> beats_of(const DropsScene& scene) {
    std::vector line{scene.better};
    line.insert(line.end(), scene.follow_up.begin(), scene.follow_up.end());
    std::vector<Beat> beats;
    SlotSet gone = 0;
    for (const DropsMove& move : line) {
        int wave = 1;
        for (const drops::Group& balls : move.waves) {
            beats.push_back({gone, drops::set_of(balls), wave, &move != line.data(),
                             wave == 1 ? pop_shown_for : burst_shown_for});
            gone |= beats.back().leaving;
            ++wave;
        }
    }
    beats.push_back({.gone = gone, .marked_for = end_shown_for});
    return beats;
}

// As the better line's first pop finds them.
std::string balls_to_pop(const DropsScene& scene) {
    std::string balls = scene.before_better();
    if (const auto swap = scene.better.swap) {
        std::swap(balls[swap->from], balls[swap->to]);
    }
    return balls;
}

std::string describe(const std::string& balls, const DropsMove& move) {
    const std::string points = game::to_text(game::Figure::score, move.points);
    const auto popped = std::ranges::count_if(
        move.waves.front(), [&](int slot) { return drops::kind_marked(balls[slot]) != drops::stone; });
    return move.discard            ? tr("Discard")
           : move.swap             ? tr("Swap for a chain of {}, +{}", move.waves.size(), points)
           : move.waves.size() > 1 ? tr("Chain of {}, +{}", move.waves.size(), points)
                                   : tr("{} balls, +{}", popped, points);
}

std::string describe(const Beat& beat) {
    if (beat.wave == 1) {
        return beat.is_follow_up ? tr("Then pop these") : tr("Pop these");
    }
    return beat.wave > 1 ? tr("Wave {}", beat.wave) : "";
}

void ring_cell(Painter& painter, const view::DropsFrame& frame, int slot, view::Colour fill,
               view::Colour line) {
    const Box cell = frame.cell_box(drops::cell_of(slot));
    painter.rounded(cell, frame.cell * 0.22F, fill.faded(0.3F));
    painter.outline(cell, frame.cell * 0.22F, 2, line);
}

// The balls that a move removes are bright, and each burst has the number of its wave.
void draw_move(Painter& painter, const view::DropsFrame& frame, const std::string& balls,
               const DropsMove& move, view::Colour tint) {
    view::draw_still_field(painter, frame, balls, 0.4F);
    for (const int slot : move.waves.front()) {
        ring_cell(painter, frame, slot, tint, colour::paper);
    }
    for (const drops::Group& wave : move.waves) {
        for (const int slot : wave) {
            view::draw_ball(painter, frame.cell_box(drops::cell_of(slot)), drops::kind_marked(balls[slot]));
        }
    }
    view::draw_wave_numbers(painter, frame, move.waves);
}

// A ball between two slots keeps to the queue, out at the left and in at the right, so the eye can follow it.
void draw_in_queue(Painter& painter, const view::DropsFrame& frame, float place, Cell kind) {
    const float row = std::floor((place + 0.5F) / drops::side);
    const float column = place - row * drops::side;
    const float overhang = std::max({0.0F, -column, column - (drops::side - 1)});
    view::draw_ball(painter, frame.box_at({column, row}), kind, 1 - 2 * overhang);
}

// `slid` runs from 0, while the wave is only marked, to 1.
void draw_beat(Painter& painter, const view::DropsFrame& frame, const std::string& balls, const Beat& beat,
               float slid) {
    view::draw_card(painter, frame.box(), colour::well);
    int from = 0;
    int to = 0;
    for (const int origin : drops::slots_in((drops::only(static_cast<int>(balls.size())) - 1) & ~beat.gone)) {
        const Cell kind = drops::kind_marked(balls[origin]);
        if ((beat.leaving & drops::only(origin)) == 0) {
            draw_in_queue(painter, frame, std::lerp(view::real(from), view::real(to++), slid), kind);
        } else {
            if (slid == 0) {
                ring_cell(painter, frame, from, colour::balls[kind],
                          beat.wave == 1 && beat.is_follow_up ? colour::amber : colour::paper);
            }
            view::draw_ball(painter, frame.cell_box(drops::cell_of(from)), kind, 1 - 4 * slid);
        }
        ++from;
    }
}

// `moved` runs from 0, while the swap is only marked, to 1.
void draw_swap(Painter& painter, const view::DropsFrame& frame, const std::string& balls, drops::Swap swap,
               float moved) {
    view::draw_card(painter, frame.box(), colour::well);
    for (int slot = 0; slot < std::ssize(balls); ++slot) {
        const int other = slot == swap.from ? swap.to : swap.from;
        const Point from = drops::cell_of(slot);
        const Point to = slot == swap.from || slot == swap.to ? drops::cell_of(other) : from;
        view::draw_ball(painter,
                        frame.box_at({std::lerp(view::real(from.x), view::real(to.x), moved),
                                      std::lerp(view::real(from.y), view::real(to.y), moved)}),
                        drops::kind_marked(balls[slot]));
    }
    if (moved == 0) {
        view::draw_suggestion(painter, frame, swap);
    }
}

// Gives the words for what it drew, or nothing once the line is over. Reduced motion cuts from wave to wave.
std::optional<std::string> play_line(Painter& painter, const view::DropsFrame& frame, const DropsScene& scene,
                                     Tick starts) {
    const bool slides = !painter.look().reduced_motion;
    // How far the next step has moved, if it is the one to show now.
    const auto next_step = [&](Tick marked_for) -> std::optional<float> {
        const Tick goes = starts + marked_for;
        starts = goes + slide_time;
        if (painter.now() >= starts) {
            return std::nullopt;
        }
        painter.redraw_at(slides ? goes : starts);
        return slides ? view::progress(painter.now() - goes, slide_time) : 0;
    };
    if (const auto swap = scene.better.swap) {
        if (const auto moved = next_step(swap_shown_for)) {
            draw_swap(painter, frame, scene.before_better(), *swap, *moved);
            return tr("Swap these");
        }
    }
    for (const Beat& beat : beats_of(scene)) {
        if (const auto slid = next_step(beat.marked_for)) {
            draw_beat(painter, frame, balls_to_pop(scene), beat, *slid);
            return describe(beat);
        }
    }
    return std::nullopt;
}

void outline_cells(Painter& painter, const view::DropsFrame& frame, const drops::Group& slots,
                   view::Colour line) {
    for (const int slot : slots) {
        painter.outline(frame.cell_box(drops::cell_of(slot)).inset(1), frame.cell * 0.22F, 2, line);
    }
}

// The balls lie where they did before the swap, which is what a player has to learn to see.
DropsMove before_its_swap(DropsMove move) {
    if (const auto swap = move.swap) {
        for (drops::Group& wave : move.waves) {
            for (int& slot : wave) {
                if (slot == swap->from || slot == swap->to) {
                    slot = swap->from + swap->to - slot;
                }
            }
        }
    }
    return move;
}

// Gives the words that go under it.
std::string draw_better_still(Painter& painter, const view::DropsFrame& frame, const DropsScene& scene) {
    draw_move(painter, frame, scene.before_better(), before_its_swap(scene.better), colour::good);
    if (scene.better.swap) {
        view::draw_suggestion(painter, frame, *scene.better.swap);
    }
    if (!scene.follow_up.empty()) {
        outline_cells(painter, frame, scene.follow_up.front().waves.front(), colour::amber);
        return tr("Next, in amber: {}", describe(scene.balls, scene.follow_up.front()));
    }
    if (scene.earlier) {
        return tr("Before your swap");
    }
    const bool goes_unseen =
        scene.better != scene.played && scene.better.previewed_points < scene.better.points;
    return goes_unseen
               ? tr("In the preview: +{}", game::to_text(game::Figure::score, scene.better.previewed_points))
               : "";
}

std::string stones_note(const DropsScene& scene) {
    return scene.incoming > 0 ? tr("Stones on the way: {}", scene.incoming) : "";
}

void draw_played_half(Painter& painter, const view::DropsFrame& frame, float room, const DropsScene& scene) {
    draw_move(painter, frame, scene.balls, scene.played, colour::danger);
    if (scene.earlier) {
        outline_cells(painter, frame, {scene.earlier->swap.from, scene.earlier->swap.to}, colour::danger);
    }
    draw_label(painter, frame.box(), false);
    draw_notes(painter, frame.box(), room, describe(scene.balls, scene.played),
               scene.earlier ? tr("After your swap, in red") : stones_note(scene));
}

} // namespace

Box draw_played(Painter& painter, Box area, const DropsScene& scene) {
    const view::DropsFrame frame = view::fitted_frame(painter, area, drops::side);
    draw_move(painter, frame, scene.balls, scene.played, colour::amber);
    return frame.box();
}

std::string played_text(const DropsScene& scene) {
    return describe(scene.balls, scene.played);
}

// A move that could not be bettered stands alone, and plays itself out.
void draw_scene(Painter& painter, Box area, const DropsScene& scene, std::optional<Tick> plays_from) {
    const auto halves = halves_of(area);
    const int rows = std::max(6, view::rows_for(scene.balls.size()));
    const bool compares = scene.better != scene.played || scene.earlier;
    if (compares) {
        draw_played_half(painter, view::fitted_frame(painter, halves[0], rows), halves[0].w, scene);
    }

    const Box room = compares ? halves[1] : halves[0].moved({(area.w - halves[0].w) / 2, 0});
    const view::DropsFrame better = view::fitted_frame(painter, room, rows);
    std::optional<std::string> note;
    if (plays_from && painter.now() < *plays_from) {
        painter.redraw_at(*plays_from);
    } else if (plays_from) {
        note = play_line(painter, better, scene, *plays_from);
    }
    if (!note) {
        note = draw_better_still(painter, better, scene);
    }
    draw_label(painter, better.box(), compares, compares);
    draw_notes(painter, better.box(), room.w, describe(balls_to_pop(scene), scene.better),
               note->empty() && !compares ? stones_note(scene) : *note);
}

} // namespace ochimono::ui
