#include "ochimono/view/plot.hpp"

#include <cmath>
#include <limits>

namespace ochimono::view {
namespace {

constexpr float bleed = 8; // room for lines and dots on the very edge
constexpr TextStyle axis_style{.size = 13, .colour = colour::muted};

struct Range {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void take(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    [[nodiscard]] float share(double value) const {
        return most > least ? real((value - least) / (most - least)) : 0.5F;
    }
};

struct Axes {
    Range x;
    Range y;
    double grid = 1;

    [[nodiscard]] Vec place(Sample sample, Box area) const {
        return {area.x + area.w * x.share(sample.x), area.bottom() - area.h * y.share(sample.y)};
    }
};

// The first of 1, 2, 5, 10, 20 and so on that is large enough.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double times : {1, 2, 5}) {
        if (power * times >= least) {
            return power * times;
        }
    }
    return power * 10;
}

Axes fit(const Plot& plot, float height) {
    Axes axes;
    for (const Series& series : plot.series) {
        for (const Sample& sample : series.samples) {
            axes.x.take(sample.x);
            axes.y.take(sample.y);
        }
    }
    if (plot.from_zero || axes.y.least > axes.y.most) {
        axes.y.take(0);
    }
    axes.grid = round_step(std::max(plot.least_step, (axes.y.most - axes.y.least) /
                                                         std::clamp(std::floor(height / 36), 2.0F, 6.0F)));
    axes.y.least = std::floor(axes.y.least / axes.grid) * axes.grid;
    axes.y.most = std::max(std::ceil(axes.y.most / axes.grid) * axes.grid, axes.y.least + axes.grid);
    return axes;
}

std::string elements_of(const Series& series, const Axes& axes, Box area) {
    const std::string paint = fmt::format("#{:06x}", series.colour.rgb);
    std::string path;
    std::optional<Vec> last;
    for (const Sample& sample : series.samples) {
        const Vec at = axes.place(sample, area);
        if (last && std::abs(at.x - last->x) < 1 && std::abs(at.y - last->y) < 1) {
            continue;
        }
        if (series.shape == Series::Shape::dots) {
            path += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3" fill="{}"/>)", at.x, at.y, paint);
        } else if (series.shape == Series::Shape::steps && last) {
            path += fmt::format("H{:.1f}V{:.1f}", at.x, at.y);
        } else {
            path += fmt::format("{}{:.1f} {:.1f}", last ? 'L' : 'M', at.x, at.y);
        }
        last = at;
    }
    if (series.shape == Series::Shape::dots || !last) {
        return path;
    }
    const std::string under =
        fmt::format(R"(<path d="{}V{:.1f}H{:.1f}Z" fill="{}" fill-opacity="0.12"/>)", path,
                    axes.place({0, std::clamp(0.0, axes.y.least, axes.y.most)}, area).y,
                    axes.place(series.samples.front(), area).x, paint);
    return fmt::format(R"({}<path d="{}" fill="none" stroke="{}" stroke-width="2.2" stroke-linejoin="round" )"
                       R"(stroke-linecap="round"/>)",
                       series.shape == Series::Shape::area ? under : "", path, paint);
}

// Gives where the legend starts.
float draw_legend(Painter& painter, const Plot& plot, Vec right) {
    for (auto series = plot.series.rbegin(); series != plot.series.rend(); ++series) {
        if (!series->name.empty()) {
            const float left = painter.text(series->name, right, axis_style.to_right()).x;
            painter.rounded(Box::around({left - 10, right.y}, 8, 8), 4, series->colour);
            right.x = left - 28;
        }
    }
    return right.x;
}

} // namespace

Box draw_plot(Painter& painter, const Plot& plot, Box box) {
    const float legend = draw_legend(painter, plot, {box.right(), box.y + 7});
    painter.text(plot.title, {box.x, box.y + 7}, style::label, legend - box.x);

    Box area{box.x, box.y + 34, 0, box.h - 58};
    const Axes axes = fit(plot, area.h);
    std::vector<std::pair<double, std::string>> lines;
    for (int line = 0; line <= std::lround((axes.y.most - axes.y.least) / axes.grid); ++line) {
        const double value = axes.y.least + line * axes.grid;
        lines.emplace_back(value, plot.y_text ? plot.y_text(value) : fmt::format("{:.0f}", value));
        area.x = std::max(area.x, box.x + painter.width_of(lines.back().second, axis_style) + 10);
    }
    area.w = box.right() - area.x;
    for (const auto& [value, text] : lines) {
        const float y = axes.place({0, value}, area).y;
        painter.fill({area.x, y, area.w, 1}, colour::border.faded(0.6F));
        painter.text(text, {area.x - 10, y}, axis_style.to_right());
    }
    painter.text(plot.left_text, {area.x, box.bottom() - 7}, axis_style, area.w / 2);
    painter.text(plot.right_text, {area.right(), box.bottom() - 7}, axis_style.to_right(), area.w / 2);

    std::string elements;
    for (const Series& series : plot.series) {
        elements += elements_of(series, axes, {bleed, bleed, area.w, area.h});
    }
    painter.svg(elements, area.inset(-bleed));
    if (plot.marked) {
        painter.outline(Box::around(axes.place(*plot.marked, area), 16, 16), 8, 2, colour::paper);
    }
    return area;
}

} // namespace ochimono::view
