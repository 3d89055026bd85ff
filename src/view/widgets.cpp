#include "ochimono/view/widgets.hpp"

namespace ochimono::view {
namespace {

constexpr TextStyle key_style{.size = 14, .weight = Weight::bold, .align = Align::centre};

constexpr float arrow_size = 14;

// The font has no arrows, so those that end a label are taken off it and drawn as art.
std::vector<std::string_view> take_arrows(std::string_view& label) {
    constexpr std::array<std::array<std::string_view, 2>, 4> arrows{
        {{"←", "arrow-left"}, {"→", "arrow-right"}, {"↑", "arrow-up"}, {"↓", "arrow-down"}}};
    const auto ends_label = [&](const auto& arrow) { return label.ends_with(arrow[0]); };
    std::vector<std::string_view> names;
    for (auto arrow = std::ranges::find_if(arrows, ends_label); arrow != arrows.end();
         arrow = std::ranges::find_if(arrows, ends_label)) {
        label.remove_suffix((*arrow)[0].size());
        names.insert(names.begin(), (*arrow)[1]);
    }
    return names;
}

} // namespace

void draw_heading(Painter& painter, std::string_view title, std::string_view subtitle, float room) {
    painter.text(title, {page_margin, 53}, style::heading, room);
    painter.paragraph(subtitle, {page_margin, 81}, style::small, room);
}

void draw_card(Painter& painter, Box box, Colour fill, Colour border) {
    painter.rounded(box.inset(0.5F), 12, fill);
    painter.outline(box, 12, 2, border);
}

float key_width(Painter& painter, std::string_view label) {
    const float arrows = arrow_size * real(take_arrows(label).size());
    return std::max(28.0F, painter.width_of(label, key_style) + arrows + (label.empty() ? 12.0F : 18.0F));
}

Box draw_key(Painter& painter, std::string_view label, Vec at, Align align, Colour fill) {
    const Box box = Column{.x = at.x, .align = align}.box(at.y - 12, key_width(painter, label), 24);
    painter.rounded(box, 6, fill);
    const auto arrows = take_arrows(label);
    const Vec middle = box.centre() + Vec{-arrow_size * real(arrows.size()) / 2, 0};
    float x = painter.text(label, middle, key_style).right();
    for (const std::string_view arrow : arrows) {
        painter.art(arrow, {x, middle.y - arrow_size / 2, arrow_size, arrow_size}, colour::paper);
        x += arrow_size;
    }
    return box;
}

void draw_bar(Painter& painter, Box box, float filled, Colour colour) {
    painter.rounded(box, box.h / 2, colour::paper.faded(0.14F)); // It may lie on any scenery.
    if (filled > 0) {
        painter.rounded({box.x, box.y, std::min(std::max(box.w * filled, box.h), box.w), box.h}, box.h / 2,
                        colour);
    }
}

void draw_scroll_bar(Painter& painter, Box list, float pitch, int first, int shown, int count) {
    if (shown >= count) {
        return;
    }
    const Box track{list.right() + 8, list.y, 4, pitch * real(shown) - 4};
    const float thumb = std::max(24.0F, track.h * real(shown) / real(count));
    const float down = (track.h - thumb) * progress(first, count - shown);
    painter.rounded(track, 2, colour::raised);
    painter.rounded({track.x, track.y + down, track.w, thumb}, 2, colour::muted);
}

std::vector<Readout> read_figures(const game::Match& match, std::span<const game::Figure> figures) {
    std::vector<Readout> readouts;
    for (const game::Figure figure : figures) {
        if (const auto reading = game::measure(match, figure)) {
            const std::string target = reading->target ? " / " + game::to_text(figure, *reading->target) : "";
            readouts.push_back(
                {tr(game::info(figure).label), game::to_text(figure, reading->value) + target});
        }
    }
    return readouts;
}

void draw_readout(Painter& painter, const Readout& readout, const Column& column, float top) {
    const float size = column.room < 160 ? 28 : style::number.size;
    painter.text(readout.label, {column.x, top + 7}, style::label.aligned(column.align), column.room);
    painter.text(readout.value, {column.x, top + 38},
                 style::number.sized(size).aligned(column.align).in(readout.colour), column.room);
}

void draw_readouts(Painter& painter, std::span<const Readout> readouts, const Column& column, float bottom) {
    float top = bottom + 10 - readout_pitch * real(readouts.size());
    for (const Readout& readout : readouts) {
        draw_readout(painter, readout, column, top);
        top += readout_pitch;
    }
}

void draw_banner(Painter& painter, Box field, std::string_view words, float size, float opacity,
                 Colour colour) {
    const Vec middle{field.centre().x, field.y + field.h * 0.42F};
    painter.fill(Box::around(middle, field.w - 4, size + 40), colour::well.faded(0.8F * opacity));
    painter.text(words, middle, style::headline.sized(size).centred().in(colour.faded(opacity)),
                 field.w - 32);
}

} // namespace ochimono::view
