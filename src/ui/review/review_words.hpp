#pragma once

#include "ochimono/engine/review/report.hpp"
#include "ochimono/view/theme.hpp"

/// A review's findings in the player's language.
namespace ochimono::ui {

std::string accuracy_text(const engine::Review& review);
std::string reason_text(const engine::Reason& reason);
std::string grade_text(engine::Grade grade);
view::Colour colour_of(engine::Grade grade);

/// Its number, and in a match its round.
std::string move_in_game_text(const engine::Moment& moment, const engine::Facts& facts);

/// What is wrong with a move, or else what is right.
std::string verdict_text(const engine::Moment& moment, engine::Grade grade);
std::string cost_text(const engine::Moment& moment, const engine::Review& review);

} // namespace ochimono::ui
