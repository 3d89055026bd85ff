#include "ochimono/view/drops_preview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ochimono::view {
namespace {

using drops::SlotSet;

bool holds(SlotSet set, Point cell) {
    return cell.x < drops::side && (set & drops::only(drops::slot_of(cell))) != 0;
}

// A solid colour, so that the parts of a patch can overlap without showing it.
Colour over_well(Colour tint, float share) {
    const auto channel = [&](std::uint8_t from, std::uint8_t to) {
        return static_cast<std::uint32_t>(std::lerp(real(from), real(to), share));
    };
    return {channel(colour::well.red(), tint.red()) << 16 | channel(colour::well.green(), tint.green()) << 8 |
            channel(colour::well.blue(), tint.blue())};
}

// Fills cells so that those that touch make one rounded shape.
void fill_patch(Painter& painter, const DropsFrame& frame, SlotSet cells, float inset, Colour tint) {
    for (const int slot : drops::slots_in(cells)) {
        const Point cell = drops::cell_of(slot);
        const Box box = frame.cell_box(cell).inset(inset);
        const bool right = holds(cells, cell + Point{1, 0});
        const bool up = holds(cells, cell + Point{0, 1});
        painter.rounded(box, frame.cell * 0.26F - inset, tint);
        if (right) {
            painter.fill({box.centre().x, box.y, frame.cell, box.h}, tint);
        }
        if (up) {
            painter.fill({box.x, box.centre().y - frame.cell, box.w, frame.cell}, tint);
        }
        if (right && up && holds(cells, cell + Point{1, 1})) {
            painter.fill({box.centre().x, box.centre().y - frame.cell, frame.cell, frame.cell}, tint);
        }
    }
}

void draw_patch(Painter& painter, const DropsFrame& frame, SlotSet cells, Colour fill, Colour rim,
                float line) {
    fill_patch(painter, frame, cells, 0, rim);
    fill_patch(painter, frame, cells, line, fill);
}

// Only the runs that will burst have a rim. In high contrast, where a tint is not enough, theirs is white.
void draw_runs(Painter& painter, const DropsFrame& frame, const drops::Join& join) {
    const Colour tint = colour::balls[join.kind];
    const bool stark = painter.look().high_contrast;
    if (join.bursts) {
        draw_patch(painter, frame, join.balls, over_well(tint, 0.42F), stark ? colour::paper : tint,
                   painter.whole_pixels(std::max(2.0F, frame.cell * 0.06F)));
    } else {
        fill_patch(painter, frame, join.balls, 1, over_well(tint, stark ? 0.45F : 0.3F));
    }
}

// A line with a dot at each end, in a dark casing so that it shows over any ball.
void draw_thread(Painter& painter, const DropsFrame& frame, Vec from, Vec to) {
    const float width = frame.cell * 0.06F;
    const float margin = 3 * width + 2;
    const Box box{std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin,
                  std::abs(from.x - to.x) + 2 * margin, std::abs(from.y - to.y) + 2 * margin};
    std::string elements;
    for (const auto& [paint, grown] : {std::pair{colour::well, 1.5F}, {colour::paper, 0.0F}}) {
        elements += fmt::format(
            R"(<g fill="#{0:06x}"><path d="M{1:.1f} {2:.1f}L{3:.1f} {4:.1f}" stroke="#{0:06x}" stroke-width="{5:.1f}"/>)"
            R"(<circle cx="{1:.1f}" cy="{2:.1f}" r="{6:.1f}"/><circle cx="{3:.1f}" cy="{4:.1f}" r="{6:.1f}"/></g>)",
            paint.rgb, from.x - box.x, from.y - box.y, to.x - box.x, to.y - box.y, width + 2 * grown,
            1.3F * width + grown);
    }
    painter.svg(elements, box);
}

// Balls that meet round the corner are tied by way of the edges.
void draw_meeting(Painter& painter, const DropsFrame& frame, const drops::Slide& slide,
                  std::array<int, 2> pair) {
    const auto wraps = [&](int slot) { return (slide.wrapping & drops::only(slot)) != 0; };
    const auto centre = [&](int slot) { return frame.cell_box(drops::cell_of(slot)).centre(); };
    if (wraps(pair[0]) == wraps(pair[1])) {
        draw_thread(painter, frame, centre(pair[0]), centre(pair[1]));
        return;
    }
    for (const int slot : pair) {
        const float edge = wraps(slot) ? frame.box().x + 1 : frame.box().right() - 1;
        draw_thread(painter, frame, centre(slot), {edge, centre(slot).y});
    }
}

void draw_wrap_arrows(Painter& painter, const DropsFrame& frame, const drops::Slide& slide) {
    const float size = std::clamp(frame.cell * 0.36F, 13.0F, 20.0F);
    int last_row = -1;
    for (const int slot : drops::slots_in(slide.wrapping)) {
        if (std::exchange(last_row, drops::cell_of(slot).y) == drops::cell_of(slot).y) {
            continue;
        }
        for (const auto& [x, at] :
             {std::pair{frame.box().x, slot}, {frame.box().right(), slide.landing(slot)}}) {
            const Box box = Box::around({x, frame.cell_box(drops::cell_of(at)).centre().y}, size, size);
            painter.rounded(box, size / 2, colour::lit);
            painter.art("chevron-left", box.inset(size * 0.14F), colour::paper);
        }
    }
}

void draw_number(Painter& painter, const DropsFrame& frame, int slot, std::size_t number) {
    const Vec middle = frame.cell_box(drops::cell_of(slot)).centre();
    const float size = std::clamp(frame.cell * 0.5F, 15.0F, 26.0F);
    painter.rounded(Box::around(middle, size, size), size / 2, colour::well.faded(0.85F));
    painter.text(std::to_string(number), middle, style::strong.sized(size * 0.72F).centred());
}

void draw_assisted_tab(Painter& painter, const DropsFrame& frame, const std::string& words, Colour ink) {
    constexpr float gap = 14;
    const std::string mark = tr("Assisted");
    const TextStyle lettering = style::strong.sized(16).in(ink);
    const float mark_width = painter.width_of(mark, style::small);
    const float words_width = words.empty() ? 0 : gap + painter.width_of(words, lettering);
    const Box tab =
        Box::around({frame.box().centre().x, frame.box().y}, mark_width + words_width + 2 * gap, 28);
    draw_card(painter, tab);
    painter.text(mark, {tab.x + gap, tab.centre().y}, style::small);
    painter.text(words, {tab.x + mark_width + 2 * gap, tab.centre().y}, lettering);
}

} // namespace

drops::Slide slide_after(const drops::Slots& slots, const drops::Group& group) {
    return group.empty() ? drops::Slide{}
                         : drops::foresee_slide(drops::PackedField(slots), drops::set_of(group),
                                                drops::falling_in(slots));
}

void draw_slide_ground(Painter& painter, const DropsFrame& frame, const drops::Slide& slide) {
    const Colour band = over_well(colour::lit, 0.42F);
    draw_patch(painter, frame, slide.wrapping, band,
               painter.look().high_contrast ? colour::muted : colour::lit, 1.5F);
    for (const drops::Join& join : slide.joins) {
        draw_runs(painter, frame, join);
    }
    // The stones that break are lit with the group.
    draw_patch(painter, frame, slide.leaving, colour::lit, colour::paper, painter.whole_pixels(2));
}

void draw_slide_marks(Painter& painter, const DropsFrame& frame, const drops::Slide& slide) {
    draw_wrap_arrows(painter, frame, slide);
    for (const drops::Join& join : slide.joins) {
        if (join.bursts) { // Threads for the smaller joins too would make a web.
            for (const auto& pair : join.meetings) {
                draw_meeting(painter, frame, slide, pair);
            }
        }
    }
}

void draw_wave_numbers(Painter& painter, const DropsFrame& frame, std::span<const drops::Group> waves) {
    for (std::size_t wave = 1; wave < waves.size(); ++wave) {
        for (const int slot : waves[wave]) {
            draw_number(painter, frame, slot, wave + 1);
        }
    }
}

void draw_whole_chain(Painter& painter, const DropsFrame& frame, const drops::Slots& slots,
                      const drops::Group& group) {
    std::string words;
    Colour ink = colour::paper;
    if (!group.empty()) {
        drops::PackedField field(slots);
        const SlotSet falling = drops::falling_in(slots);
        std::vector<drops::Group> waves;
        for (const SlotSet wave : drops::foresee_waves(field, drops::set_of(group), falling)) {
            waves.push_back(drops::slots_in(wave));
        }
        draw_wave_numbers(painter, frame, waves);
        const drops::Chain chain = field.pop(drops::set_of(group), falling);
        const std::string points = game::to_text(game::Figure::score, chain.points);
        words = chain.waves > 1 ? tr("Chain of {}, +{}", chain.waves, points) : tr("No chain, +{}", points);
        ink = chain.waves > 1 ? colour::amber : colour::paper;
    }
    draw_assisted_tab(painter, frame, words, ink);
}

} // namespace ochimono::view
