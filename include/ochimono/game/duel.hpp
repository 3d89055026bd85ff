#pragma once

#include "ochimono/drops/drops.hpp"
#include "ochimono/game/two_sided.hpp"

namespace ochimono::game {

/// One seat of Duel: a field of Drops whose points become stones.
struct DuelSide {
    using Game = drops::Drops;

    struct Totals {
        std::int64_t score = 0;
        int attack = 0;
        int pops = 0;
        int best_chain = 0;

        [[nodiscard]] Totals with(const Game& round) const {
            return {score + round.score(), attack + round.stones().made(), pops + round.pops(),
                    std::max(best_chain, round.best_chain())};
        }

        bool operator==(const Totals&) const = default;
        OCHIMONO_CHECKSUM(Totals, score, attack, pops, best_chain)
    };

    drops::Setup setup;
    drops::Rules rules;

    [[nodiscard]] Game start(std::uint32_t seed, const std::vector<Held>& /*held*/, int /*round*/) const {
        return {seed, setup, drops::Goal::duel, rules};
    }

    bool operator==(const DuelSide&) const = default;
    OCHIMONO_CHECKSUM(DuelSide, setup, rules)
};

using Duel = TwoSided<DuelSide>;

} // namespace ochimono::game
