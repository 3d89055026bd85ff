#pragma once

#include "ochimono/engine/review/review.hpp"

/// Measurements that the benchmarks make in full and the tests in small.
namespace ochimono::engine {

struct BlunderCount {
    int planted = 0;
    int named = 0;
};

/// Reviews a game by the bot in which every twentieth piece, from the tenth, is a blunder. What counts as one
/// owes nothing to the evaluation: any plain drop, taken at random, that seals in two cells or more.
BlunderCount review_planted_blunders(const game::Mode& mode, std::uint32_t seed, int pieces, int nodes,
                                     ReviewOptions options = {});

/// The accuracy of a CPU level over so many pieces of Zen, in tenths of a percent.
int accuracy_of_level(int level, std::uint32_t seed, int pieces, ReviewOptions options = {});

} // namespace ochimono::engine
