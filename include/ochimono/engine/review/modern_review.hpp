#pragma once

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/review/review.hpp"

namespace ochimono::engine {

/// Judges one seat's pieces under Modern rules, for the aim in the table of modes.
Work<Judge> modern_judge(game::Replay replay, ReviewOptions options);

/// Names the plainest difference between two lines of play from a position. It is true of them.
Reason explain(const Position& position, const Choice& played, const Choice& better, Aim aim);

/// The same under Classic's rules, in which only clears of four pay.
Reason explain_classic(const Position& position, const Choice& played, const Choice& better);

} // namespace ochimono::engine
