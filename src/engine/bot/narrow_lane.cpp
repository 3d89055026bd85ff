#include "ochimono/engine/bot/narrow_lane.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/tetris/well.hpp"

#include <algorithm>
#include <cstdlib>

namespace ochimono::engine {

void mend_walls(Board& board, tetris::Lane lane) {
    for (int x = 0; x < Board::width; ++x) {
        board.columns[x] = lane.contains(x) ? board.columns[x] : rows_below(tetris::visible_rows);
    }
}

int evaluate_lane(const SearchState& state, tetris::Lane lane) {
    const Board& board = state.board;
    int top = 0;
    int steps = 0;
    int cover = 0;
    RowSet rows_with_holes = 0;
    for (int x = lane.first(); lane.contains(x); ++x) {
        const int height = board.column_height(x);
        const RowSet holes = ~board.columns[x] & rows_below(height);
        top = std::max(top, height);
        steps += lane.contains(x + 1) ? std::abs(height - board.column_height(x + 1)) : 0;
        cover += count_rows(board.columns[x] & (holes | -holes));
        rows_with_holes |= holes;
    }
    top += state.risen + state.incoming;
    const int danger = std::max(0, top - 10);
    return 400 * std::min<int>(state.combo, 8) - 100 * top - 100 * danger * danger - 120 * steps -
           60 * cover - 900 * count_rows(rows_with_holes);
}

} // namespace ochimono::engine
