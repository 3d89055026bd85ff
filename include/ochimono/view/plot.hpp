#pragma once

#include "ochimono/view/painter.hpp"

#include <functional>
#include <optional>

namespace ochimono::view {

struct Sample {
    double x = 0;
    double y = 0;
};

struct Series {
    enum class Shape : std::uint8_t { line, area, steps, dots };

    std::vector<Sample> samples{}; ///< from left to right
    Shape shape = Shape::line;
    Colour colour = colour::amber;
    std::string name{}; ///< for the legend; none if empty
};

/// A chart whose axes fit its samples. Its texts are in the player's language already.
struct Plot {
    std::string title{};
    std::vector<Series> series{};                ///< later ones are drawn on top
    std::function<std::string(double)> y_text{}; ///< for the grid lines; whole numbers if there is none
    std::string left_text{};                     ///< under the two ends
    std::string right_text{};
    bool from_zero = true;
    double least_step = 1;          ///< between grid lines
    std::optional<Sample> marked{}; ///< ringed; moving it costs nothing
};

/// Draws a plot to fill `box`, texts included. Gives the part that the samples span, for finding what a click
/// means.
Box draw_plot(Painter& painter, const Plot& plot, Box box);

} // namespace ochimono::view
