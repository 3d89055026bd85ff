#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/replay.hpp"

#include <string>
#include <string_view>
#include <vector>

/// Reads the replays of TETR.IO and Jstris. Each is simulated once, by its own game's rules, and what
/// happened becomes a replay of ours that is alike on every system.
namespace ochimono::imports {

inline constexpr std::size_t largest_file = std::size_t{16} << 20; ///< bytes
inline constexpr std::size_t most_events = 300'000;                ///< in one file
inline constexpr int most_rounds = 99;
inline constexpr Tick longest_play = 3 * 60 * one_minute; ///< of all rounds together

/// One player's round, as it was simulated.
struct PlayerRound {
    int round = 1; ///< From 1.
    int seat = 0;
    int pieces = 0;
    int lines = 0;
    int attack = 0;

    bool operator==(const PlayerRound&) const = default;
};

struct Game {
    /// It has its result and its date. Every seat is `remote`, since a file does not say whose it is.
    game::Replay replay;
    std::vector<PlayerRound> rounds{};
    /// The cause for each round that did not end as the file says. The replay has no moves for such a round.
    std::vector<std::string> left_out{};
};

/// Whether pasted text begins as a replay code of Jstris's does. It may still be damaged.
bool is_jstris_code(std::string_view text);
/// What follows any words before such a code, or nothing if there is none. A code says where it ends.
std::string_view from_jstris_code(std::string_view text);

/// `text` is a file of TETR.IO's, or a file or a code of Jstris's. Throws `BadInput`, naming the place and
/// the cause, if no round of it can be reproduced.
Work<Game> read_game(std::string text);

} // namespace ochimono::imports
