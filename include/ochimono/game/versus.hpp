#pragma once

#include "ochimono/game/two_sided.hpp"
#include "ochimono/tetris/modern.hpp"

namespace ochimono::game {

/// One seat of Versus: a Modern game with that player's own handling.
struct VersusSide {
    using Game = tetris::Modern;

    struct Totals {
        int pieces = 0;
        int lines = 0;
        int attack = 0;
        tetris::Tally tally{};

        [[nodiscard]] Totals with(const Game& round) const {
            Totals sum{pieces + round.well().pieces, lines + round.well().lines, attack + round.attack(),
                       tally};
            sum.tally.add(round.tally());
            return sum;
        }

        bool operator==(const Totals&) const = default;
        OCHIMONO_CHECKSUM(Totals, pieces, lines, attack, tally)
    };

    tetris::Setup setup;
    tetris::Handling handling;
    Game::Version version = Game::Version::rules_3;
    tetris::Goal goal = tetris::versus_goal;
    std::vector<std::vector<tetris::Kind>> queues{}; ///< as `Seat::queues`

    [[nodiscard]] Game start(std::uint32_t seed, const std::vector<Held>& held, int round) const {
        tetris::Setup own = setup;
        if (round <= std::ssize(queues)) {
            own.queue = queues[round - 1];
        }
        return {seed, own, {handling, held}, goal, version};
    }

    bool operator==(const VersusSide&) const = default;
    OCHIMONO_CHECKSUM(VersusSide, setup, handling, version, goal, queues)
};

using Versus = TwoSided<VersusSide>;

} // namespace ochimono::game
