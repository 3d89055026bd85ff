#include "ochimono/engine/players/rhythm.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/players/mind.hpp"

#include <algorithm>
#include <array>

namespace ochimono::engine {

int Rhythm::effort_for(const Position& position, const Move& move, bool from_memory) {
    // Most pieces go a little faster than the mean, and now and then the mind wanders.
    constexpr std::array attention{60, 70, 75, 80, 85, 90, 100, 115, 135, 205};
    constexpr int most_effort = 330;
    constexpr int moves_remembered = 12;

    const bool garbage_rose = position.board != expected_ && !position.board.empty();
    expected_ = position.board;
    expected_.place(move.placement);
    const bool fits_nowhere = !from_memory && covered_cells(expected_) > covered_cells(position.board);
    const int difficulty = (from_memory ? 55 : 70) + (move.hold ? 30 : 0) +
                           (needs_soft_drop(position.board, move.placement) ? 55 : 0) +
                           (fits_nowhere ? 70 : 0) + (garbage_rose ? 90 : 0);
    usual_ = (usual_ * (moves_remembered - 1) + difficulty + moves_remembered / 2) / moves_remembered;
    return std::clamp(difficulty * attention[chance_.draw(attention.size())] / usual_, Mind::least_effort,
                      most_effort);
}

} // namespace ochimono::engine
