#pragma once

#include "ochimono/game/replay.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ochimono::game {

struct RoundResult {
    std::optional<int> winner; ///< Nobody if both topped out together.
    Tick length = 0;
    std::array<std::int64_t, 2> attack{};

    bool operator==(const RoundResult&) const = default;
};

/// How each finished round of a two-sided match went. One that was given up counts as the other seat's.
std::vector<RoundResult> round_results(const Replay& replay);

} // namespace ochimono::game
