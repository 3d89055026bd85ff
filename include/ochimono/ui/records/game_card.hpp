#pragma once

#include "ochimono/game/pace.hpp"
#include "ochimono/store/record.hpp"
#include "ochimono/view/plot.hpp"
#include "ochimono/view/widgets.hpp"

/// The card that sums up a game, on the results and in Records: figures over a plot.
namespace ochimono::ui {

/// For a plot's `y_text`.
std::function<std::string(double)> axis_text(game::Figure figure);

/// Puts the day under each end of a plot, or just once if they are the same.
void label_with_days(view::Plot& plot, const std::string& first_date, const std::string& last_date);

/// A game's pace figure against time, over that of the best if `best` is not empty.
view::Plot pace_plot(const game::Mode& mode, const game::Pace& pace, const game::Pace& best);

/// The main figure of some games of one mode, oldest first, with a ring on the one named `marked`.
view::Plot progress_plot(std::span<const store::Record> games, const std::string& marked);

/// The plot is left out if it has no series.
void draw_figures_and_plot(view::Painter& painter, view::Box area, std::span<const view::Readout> figures,
                           const view::Plot& plot);

} // namespace ochimono::ui
