#pragma once

#include "ochimono/game/match.hpp"

#include <string>

namespace ochimono::game {

/// The state of a game as one JSON object: what `verify` prints, and what a replay keeps as its result.
std::string report(const Match& match);

/// A seat's results and details, and the times of its ten-line splits, as one JSON object.
std::string report_figures(const Mode& mode, const Match& match, int seat);

/// What to make of a key in a result that the state lacks. Files may hold keys that we do not know, but a
/// test must notice when one of ours is renamed.
enum class UnknownKeys : std::uint8_t { differ, ignore };

/// Where the match differs from a replay's `result`, if it does. Only the keys in `expected` are compared.
std::optional<std::string> first_difference(std::string_view expected, const Match& match,
                                            UnknownKeys unknown = UnknownKeys::differ);

} // namespace ochimono::game
