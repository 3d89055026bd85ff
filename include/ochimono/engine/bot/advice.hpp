#pragma once

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/tetris/variation.hpp"

/// The bot's search as hints and reviews use it: for a person's hands, and for a well built by a person.
namespace ochimono::engine {

/// The moves that quick hands can make at the position's gravity.
std::vector<Move> moves_in_reach(const Position& position);

/// As `search`, but it plays out a combo well, and ends each line of play where gravity would.
Work<Thought> advise(Position position, std::vector<Move> moves, Aim aim, int budget,
                     bool seeks_perfect_clear);

/// What a hint leaves out of these rules, as a sentence in English, or else nothing.
std::string_view blind_spot_in(const tetris::Variation& rules);

} // namespace ochimono::engine
