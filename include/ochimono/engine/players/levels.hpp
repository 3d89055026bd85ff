#pragma once

#include "ochimono/engine/players/cpu_player.hpp"
#include "ochimono/engine/players/style.hpp"
#include "ochimono/game/aim.hpp"

namespace ochimono::engine {

/// One strength of the built-in bot. The ten that players meet are the rivals.
struct Level {
    std::string_view name; ///< in English
    std::string_view about{};
    Tick piece_time = 0; ///< on average
    int nodes = 0;
    int previews = 5; ///< how many it looks at
    int mistakes = 0; ///< in a hundred pieces
    bool holds = true;
    bool tucks = true;   ///< slides and spins under overhangs
    bool steady = false; ///< Like a machine, it starts each piece at once and gives them all the same time.
    std::optional<Style> style{}; ///< when it plays for attack
};

inline constexpr int highest_level = game::Player::highest_level;

/// From 1 to `highest_level`.
const Level& cpu_level(int number);

/// `seed` decides where its mistakes fall.
std::unique_ptr<CpuPlayer> make_cpu(const Level& level, game::Aim aim, std::uint32_t seed, int seat,
                                    Thinking thinking = {});

/// The CPU of a level from 1 to `highest_level`, for a Modern mode, Classic, or any of Drops that has a
/// dealer.
std::unique_ptr<game::Source> make_cpu(const game::Mode& mode, int level, std::uint32_t seed, int seat,
                                       Thinking thinking = {});

/// A whole game of a Modern mode by one level, cut off after tick `last`. It is the same on every machine.
game::Replay play_alone(const Level& level, const game::Mode& mode, std::uint32_t seed, Tick last,
                        const game::Setup& setup = {});

} // namespace ochimono::engine
