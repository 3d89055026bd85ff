#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/match.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ochimono::game {

struct RoundResult {
    std::optional<int> winner; ///< Nobody if both topped out together.
    Tick length = 0;
    std::array<std::int64_t, 2> attack{};
    bool left_out = false; ///< Then only its winner is known.

    bool operator==(const RoundResult&) const = default;
};

/// Whether a match stands at an imported round that could not be reproduced, and so has no moves.
bool is_round_left_out(const Match& match);

/// How each finished round of a two-sided match went. One that was given up counts as the other seat's.
Work<std::vector<RoundResult>> round_results(Replay replay);

} // namespace ochimono::game
