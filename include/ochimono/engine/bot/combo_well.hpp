#pragma once

#include "ochimono/engine/bot/evaluation.hpp"
#include "ochimono/engine/bot/position.hpp"

/// A long combo pays only after the previews end, so the search needs to be told what is still to come.
namespace ochimono::engine {

/// A well of three or four columns that is deep enough to start a combo in, or to go on with the present one.
std::optional<ComboWell> find_combo_well(const Position& position);

/// What the rest of the position's well may pay from this state on.
int combo_promise(const SearchState& state, game::Aim aim, const Position& position);

} // namespace ochimono::engine
