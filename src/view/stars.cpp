#include "ochimono/view/stars.hpp"

namespace ochimono::view {
namespace {

Colour ink_of(const StarLine& line) {
    return line.state == StarLine::State::missed ? colour::muted : colour::paper;
}

Colour value_ink_of(const StarLine& line) {
    constexpr std::array inks{colour::paper, colour::amber, colour::danger};
    return inks.at(static_cast<std::size_t>(line.state));
}

} // namespace

void draw_star(Painter& painter, Vec centre, float size, bool earned) {
    painter.art("star", Box::around(centre, size, size), earned ? colour::amber : colour::muted.faded(0.4F));
}

void draw_stars(Painter& painter, Vec centre, float size, std::bitset<3> earned) {
    for (int star = 0; star < 3; ++star) {
        draw_star(painter, centre + Vec{1.1F * size * real(star - 1), 0}, size, earned[star]);
    }
}

void draw_star_lines(Painter& painter, std::span<const StarLine> lines, Box area, float size) {
    const float pitch = area.h / real(lines.size());
    const float indent = size + 12;
    float y = area.y + pitch / 2;
    for (const StarLine& line : lines) {
        draw_star(painter, {area.x + size / 2, y}, size + 2, line.state == StarLine::State::earned);
        const float value_width =
            line.value.empty() ? 0
                               : 10 + painter
                                          .text(line.value, {area.right(), y},
                                                style::number.sized(size).to_right().in(value_ink_of(line)))
                                          .w;
        painter.text(line.words, {area.x + indent, y}, style::body.sized(size).in(ink_of(line)),
                     area.w - indent - value_width);
        y += pitch;
    }
}

void draw_star_column(Painter& painter, std::span<const StarLine> lines, const Column& column, float bottom) {
    constexpr float pitch = 58;
    constexpr float star = 22;
    const float inwards = column.align == Align::right ? -1 : 1;
    float top = bottom + 6 - pitch * real(lines.size());
    for (const StarLine& line : lines) {
        painter.text(line.words, {column.x, top + 7},
                     style::strong.sized(15).aligned(column.align).in(ink_of(line)), column.room);
        draw_star(painter, {column.x + inwards * star / 2, top + 33}, star,
                  line.state == StarLine::State::earned);
        painter.text(line.value, {column.x + inwards * (star + 8), top + 34},
                     style::number.sized(24).aligned(column.align).in(value_ink_of(line)),
                     column.room - star - 8);
        top += pitch;
    }
}

} // namespace ochimono::view
