#pragma once

#include "ochimono/engine/drills/drill.hpp"
#include "ochimono/view/widgets.hpp"

/// What is said about a drill, in the player's language.
namespace ochimono::ui {

/// The rule that it is played under.
std::string drill_text(const engine::Drill& drill);
std::string drill_goal(const engine::Drill& drill);

/// The figures that its answer depends on.
std::vector<view::Readout> drill_figures(const engine::Drill& drill, const engine::DrillTry& attempt);

/// Why a try has missed.
std::string miss_words(const engine::Drill& drill, const engine::DrillTry& attempt);

} // namespace ochimono::ui
