#pragma once

#include "ochimono/play/race.hpp"
#include "ochimono/view/widgets.hpp"

/// How the play screen speaks of a race, in the player's language.
namespace ochimono::ui {

/// Who is raced: "Your best", the player of an imported game, or "Replay".
std::string raced_name(const play::Race& race);

/// Such as "Ahead" over "1.2 s".
view::Readout lead_readout(play::Lead lead);

/// The same at the end, as a sentence.
std::string race_verdict(play::Lead lead);

} // namespace ochimono::ui
