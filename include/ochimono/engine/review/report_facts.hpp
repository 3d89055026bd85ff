#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/match.hpp"

#include <array>
#include <optional>
#include <vector>

/// What happened in a game, counted in one pass over its replay and with no search.
namespace ochimono::engine {

enum class Count : std::uint8_t {
    rounds, ///< or games, when played alone
    rounds_won,
    time,
    moves,
    lines,
    big_lines, ///< cleared four at once, by a spin, or for a perfect clear
    score,
    attack,
    spin_attack, ///< This and the next three make up a Tetris game's `attack`.
    quad_attack,
    perfect_clear_attack,
    other_attack,
    closing_attack, ///< sent in the `closing_time` of the rounds won
    dug,
    moves_on_garbage,
    own_rows, ///< the stack's height less its garbage, summed over the moves
    t_pieces,
    t_spins,
    keys,
    extra_keys,
    wasteful_moves,  ///< those with extra keys
    pauses,          ///< moves that took over three times as long as the middle one
    paused,          ///< what they took beyond that middle one
    unforced_losses, ///< rounds lost with at most `little_garbage` on the board
    chains,
    balls_left,
    in_sight, ///< the score, and what a review of Drops found to have been passed up
};

inline constexpr Tick closing_time = 10 * one_second;
inline constexpr int little_garbage = tetris::visible_rows / 4;

/// One player's counts. They add up over rounds and over games.
struct Counts {
    std::array<std::int64_t, static_cast<std::size_t>(Count::in_sight) + 1> values{};

    std::int64_t& operator[](Count count) { return values[static_cast<std::size_t>(count)]; }
    std::int64_t operator[](Count count) const { return values[static_cast<std::size_t>(count)]; }
    void add(const Counts& other);

    bool operator==(const Counts&) const = default;
};

/// The last stretch of a game of Tetris that topped out.
struct Collapse {
    int from_move = 1; ///< from which the stack stayed above half height
    int holes = 0;     ///< when it had reached three quarters
    int drought = 0;   ///< in Classic, the most pieces in a row without an I

    bool operator==(const Collapse&) const = default;
};

struct Facts {
    const game::Mode* mode = nullptr;
    tetris::Goal goal{};             ///< In Drops it has only a time, if that.
    Status status = Status::playing; ///< of the game, or the round, as it went for this seat
    Counts own{};
    /// The opponent's. For a game played alone, whoever has the player's earlier games may put their sum
    /// here.
    std::optional<Counts> other{};
    std::optional<Collapse> collapse{};
    std::array<int, 2> wins{};        ///< this seat's, then the other's, with rounds that an import left out
    std::vector<Tick> round_starts{}; ///< of every round of a match
    bool by_gestures = false;         ///< They have no keys to waste.
    std::vector<int> rounds_played{}; ///< their numbers, less those left out

    bool operator==(const Facts&) const = default;
};

/// Of one seat, over one round or all.
Work<Facts> facts_of(game::Replay replay, int seat, std::optional<int> round = {});

} // namespace ochimono::engine
