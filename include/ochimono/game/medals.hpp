#pragma once

#include "ochimono/game/modes.hpp"

namespace ochimono::game {

/// From a beginner's first finish to an expert's game.
enum class Medal : std::uint8_t { none, iron, bronze, silver, gold, diamond };

inline constexpr std::array all_medals{Medal::iron, Medal::bronze, Medal::silver, Medal::gold,
                                       Medal::diamond};

/// In English.
std::string_view name_of(Medal medal);

/// The games that compete for one set of five medals: those of a mode at one length, from any level.
struct MedalLadder {
    const Mode* mode = nullptr;
    int length = 0; ///< 0 in a mode that offers no lengths

    /// For a record's options. Nothing under custom rules, or at a length that the menu does not offer.
    static std::optional<MedalLadder> of(const Mode& mode, std::string_view options);

    /// What the mode's ranking figure has to reach. Nothing if to finish is enough.
    [[nodiscard]] std::optional<std::int64_t> target(Medal medal) const;
    /// The highest that a ranked game with this figure earns.
    [[nodiscard]] Medal medal_for(std::int64_t figure) const;

    bool operator==(const MedalLadder&) const = default;
};

} // namespace ochimono::game
