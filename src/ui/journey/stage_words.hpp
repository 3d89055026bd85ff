#pragma once

#include "ochimono/engine/journey/stages.hpp"
#include "ochimono/view/stars.hpp"

namespace ochimono::ui {

/// Such as "3-4".
std::string stage_number(const engine::journey::Stage& stage);
std::string stage_title(const engine::journey::Stage& stage);
/// The two together.
std::string stage_name(const engine::journey::Stage& stage);

/// What each star is for, with those that are `earned` lit.
std::vector<view::StarLine> star_lines(const engine::journey::Stage& stage, engine::journey::Stars earned);

/// The same for a try at a challenge, with its figures.
std::vector<view::StarLine> star_lines(const engine::journey::Stage& stage, const game::Match& match,
                                       bool has_ended);

} // namespace ochimono::ui
