#pragma once

#include "ochimono/drops/drops.hpp"
#include "ochimono/game/player.hpp"
#include "ochimono/tetris/setup.hpp"

#include <array>
#include <bitset>
#include <string>

namespace ochimono::game {

/// A set of seats, such as those of the people at this machine.
using Seats = std::bitset<most_seats>;

inline constexpr std::size_t longest_queue = 10'000; ///< The pieces that a set-up may give.

/// What belongs to one seat, and may differ from the other's.
struct Seat {
    Player player{};
    std::string name{}; ///< As the player chose it, or empty.
    tetris::Keys keys{};
    /// In an imported match, the pieces of each round. A round with none could not be reproduced: it is there
    /// only to keep the score and the rounds' numbers.
    std::vector<std::vector<tetris::Kind>> queues{};

    bool operator==(const Seat&) const = default;
};

/// Everything but the seed that decides how a game starts.
struct Setup {
    tetris::Setup tetris{};
    drops::Setup drops{};
    int rounds = 1; ///< The wins that take a two-sided match.
    std::array<Seat, most_seats> seats{};
    int own_seat = 0; ///< Whose game it is: it is shown, judged and recorded from this seat.

    [[nodiscard]] const Player& opponent() const { return seats[1 - own_seat].player; }

    bool operator==(const Setup&) const = default;
};

} // namespace ochimono::game
