#include "ochimono/tetris/tally.hpp"

#include <functional>

namespace ochimono::tetris {

void Tally::add(const Tally& round) {
    keys += round.keys;
    std::ranges::transform(pieces, round.pieces, pieces.begin(), std::plus{});
    for (std::size_t spin = 0; spin < clears.size(); ++spin) {
        std::ranges::transform(clears[spin], round.clears[spin], clears[spin].begin(), std::plus{});
    }
    perfect_clears += round.perfect_clears;
    garbage_cleared += round.garbage_cleared;
    best_back_to_back = std::max(best_back_to_back, round.best_back_to_back);
}

} // namespace ochimono::tetris
