#pragma once

#include "ochimono/engine/movegen/placement.hpp"
#include "ochimono/game/match.hpp"

namespace ochimono::engine {

/// What shows a player's time and style, summed over games of one round each.
struct PlayFigures {
    int games = 0;
    int openers = 0; ///< games that began with one from the book
    int pieces = 0;
    Tick time = 0;
    std::int64_t squared_times = 0; ///< of each piece
    int heights = 0;                ///< of the stack after each piece
    int attack = 0;
    int rows_risen = 0;
    int rows_dug = 0;
    int perfect_clears = 0;
    int triple_spins = 0;

    // Lines, by how they were cleared.
    int lines = 0;
    int in_twos_and_threes = 0;
    int in_tetrises = 0;
    int in_spins = 0;
    int in_combos = 0; ///< from the third clear in a row

    /// Takes the events of the tick that has just run.
    void follow(const game::Match& match, const Events& events, int seat);

    /// The standard deviation of a piece's time, over its mean.
    [[nodiscard]] double spread() const;

    static std::string heading();
    [[nodiscard]] std::string row() const;

    // The game in hand.
    Tick last_lock = 0;
    int dug_in_game = 0;
    std::vector<Placement> opening{};
};

} // namespace ochimono::engine
