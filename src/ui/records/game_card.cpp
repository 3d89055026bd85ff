#include "ochimono/ui/records/game_card.hpp"

#include "ochimono/os/dates.hpp"
#include "ochimono/ui/kit/game_words.hpp"

#include <cmath>
#include <numeric>

namespace ochimono::ui {
namespace {

using namespace view;

std::vector<Sample> samples_of(const game::Pace& pace) {
    std::vector<Sample> samples;
    for (const auto& move : pace) {
        samples.push_back({static_cast<double>(move.tick), static_cast<double>(move.pace)});
    }
    return samples;
}

constexpr float column_gap = 14;
constexpr float narrow_column = 159; // which sets its figure in the smaller size

// A long figure, such as a time, takes room from the short ones beside it.
std::vector<float> column_widths(Painter& painter, std::span<const Readout> figures, std::size_t across,
                                 float room) {
    std::vector<float> widths(across, 80);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        widths[index % across] =
            std::max({widths[index % across], painter.width_of(figures[index].label, style::label),
                      painter.width_of(figures[index].value, style::number.sized(28))});
    }
    const float spare = (room - std::accumulate(widths.begin(), widths.end(), 0.0F)) / real(across);
    for (float& width : widths) {
        width += spare;
    }
    return widths;
}

} // namespace

std::function<std::string(double)> axis_text(game::Figure figure) {
    return [figure](double exact) {
        const std::int64_t value = std::llround(exact);
        const bool whole_seconds =
            game::info(figure).unit == game::FigureInfo::Unit::milliseconds && value % one_second == 0;
        return whole_seconds ? short_time(value) : game::to_text(figure, value);
    };
}

void label_with_days(Plot& plot, const std::string& first_date, const std::string& last_date) {
    const auto day_of = [](const std::string& date) {
        const std::string local = os::local_date(date);
        return local.substr(0, local.find(' '));
    };
    plot.left_text = day_of(first_date);
    plot.right_text = day_of(last_date) == plot.left_text ? "" : day_of(last_date);
}

Plot pace_plot(const game::Mode& mode, const game::Pace& pace, const game::Pace& best) {
    Plot plot{.title = dotted({tr("Pace"), tr(game::info(mode.pace).label)}),
              .y_text = axis_text(mode.pace),
              .left_text = short_time(0),
              .right_text = short_time(std::max(pace.back().tick, best.empty() ? 0 : best.back().tick))};
    if (!best.empty()) {
        plot.series.push_back({samples_of(best), Series::Shape::line, colour::muted, tr("Best before")});
    }
    plot.series.push_back(
        {samples_of(pace), Series::Shape::area, colour::amber, best.empty() ? "" : tr("This game")});
    return plot;
}

Plot progress_plot(std::span<const store::Record> games, const std::string& marked) {
    if (games.empty()) {
        return {};
    }
    const game::Figure figure = main_figure(*games.front().mode);
    Plot plot{.title = dotted({tr("Progress"), tr(game::info(figure).label)}),
              .y_text = axis_text(figure),
              .from_zero = figure != game::Figure::time,
              .least_step = figure == game::Figure::time ? one_second : 1.0};
    label_with_days(plot, games.front().date, games.back().date);
    Series each{.shape = Series::Shape::dots, .colour = colour::muted};
    Series best{.shape = Series::Shape::steps, .name = tr("Best")};
    std::optional<std::int64_t> highest;
    for (const store::Record& game : games) {
        const Sample sample{static_cast<double>(each.samples.size()),
                            static_cast<double>(game.value(figure).value_or(0))};
        each.samples.push_back(sample);
        if (game.ranking_value) {
            best.samples.push_back(
                {sample.x, game.ranking_value > highest ? sample.y : best.samples.back().y});
            highest = std::max(highest, game.ranking_value);
        }
        if (game.name == marked) {
            plot.marked = sample;
        }
    }
    if (best.samples.size() > 1) {
        plot.series.push_back(std::move(best));
    }
    plot.series.push_back(std::move(each));
    return plot;
}

void draw_figures_and_plot(Painter& painter, Box area, std::span<const Readout> figures, const Plot& plot) {
    const bool saves_a_line = figures.size() == 4 || figures.size() > 6;
    const std::size_t across = saves_a_line && area.w > 580 ? 4 : 3;
    const std::vector<float> widths = column_widths(painter, figures, across, area.w);
    constexpr float pitch = 70;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const std::size_t line = index / across;
        const std::size_t column = index % across;
        const float x = std::accumulate(widths.begin(), widths.begin() + column, area.x);
        draw_readout(painter, figures[index], {x, std::min(widths[column] - column_gap, narrow_column)},
                     area.y + pitch * real(line));
    }
    const std::size_t lines = (figures.size() + across - 1) / across;
    const float taken = pitch * real(lines) + 10;
    if (!plot.series.empty()) {
        draw_plot(painter, plot, {area.x, area.y + taken, area.w, area.h - taken});
    }
}

} // namespace ochimono::ui
