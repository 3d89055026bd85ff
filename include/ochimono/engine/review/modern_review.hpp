#pragma once

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/review/review.hpp"

namespace ochimono::engine {

/// Judges one seat's pieces under Modern rules, for the aim in the table of modes.
Work<Judge> modern_judge(game::Replay replay, ReviewOptions options);

/// Names the plainest difference between two lines of play from a position.
Reason explain(const Position& position, const Choice& played, const Choice& better, Aim aim);

/// The same under Classic's rules, in which only clears of four pay.
Reason explain_classic(const Position& position, const Choice& played, const Choice& better);

/// Whether good players could disagree: the fault is slight, or the engine's line has a blemish of its own.
bool is_debatable(const Position& position, const Choice& played, const Choice& better, Aim aim);

/// The choice to show a person: the engine's first, unless a tidier one is nearly as good. `mistake` is the
/// size of one in the bot's scores.
const Choice& advice_among(const Position& position, const std::vector<Choice>& choices, Aim aim,
                           int mistake);

/// The holes in a stack. An overhang that makes a T-spin's slot is not one.
int holes_in(const Position& position);

/// What the played move costs a person beyond what it costs the engine, which digs out of holes and towers
/// with ease. In hundredths of a mistake, and negative if the engine's move is the untidy one.
int untidiness(const Position& position, const Choice& played, const Choice& better, Aim aim);

} // namespace ochimono::engine
