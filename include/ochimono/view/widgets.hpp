#pragma once

#include "ochimono/game/figures.hpp"
#include "ochimono/view/painter.hpp"

#include <span>

/// The small parts that every screen is made of, so that all look drawn by one hand.
namespace ochimono::view {

inline constexpr float page_margin = 40;

/// A title and a line under it, at the top left.
void draw_heading(Painter& painter, std::string_view title, std::string_view subtitle, float room = 600);

/// A dark rounded panel with a thin border.
void draw_card(Painter& painter, Box box, Colour fill = colour::card, Colour border = colour::border);

/// A key cap from `at`, its middle left, or its middle right if aligned so. Gives the place that it took.
Box draw_key(Painter& painter, std::string_view label, Vec at, Align align = Align::left,
             Colour fill = colour::raised);
float key_width(Painter& painter, std::string_view label);

void draw_bar(Painter& painter, Box box, float filled, Colour colour = colour::amber);

/// Beside a list that shows `shown` of its `count` lines, if that is not all of them.
void draw_scroll_bar(Painter& painter, Box list, float pitch, int first, int shown, int count);

/// A small label over a large figure.
struct Readout {
    std::string label;
    std::string value;
    Colour colour = colour::paper;
};

inline constexpr float readout_pitch = 76;

/// Those of the figures that the match has at the moment.
std::vector<Readout> read_figures(const game::Match& match, std::span<const game::Figure> figures);

/// A strip beside a field. Its text is set against the edge at `x`.
struct Column {
    float x = 0;
    float room = 0;
    Align align = Align::left;

    [[nodiscard]] Box box(float y, float w, float h) const { return {x - w * real(align) / 2, y, w, h}; }
};

/// `top` is the top of the label.
void draw_readout(Painter& painter, const Readout& readout, const Column& column, float top);

/// Stacks them so that the last stands on `bottom`.
void draw_readouts(Painter& painter, std::span<const Readout> readouts, const Column& column, float bottom);

/// Large words on a dark band across the middle of a field, such as the countdown.
void draw_banner(Painter& painter, Box field, std::string_view words, float size, float opacity = 1,
                 Colour colour = colour::paper);

} // namespace ochimono::view
