#pragma once

#include "ochimono/engine/classic/worth.hpp"

/// One step of looking ahead, which the search and the training share.
namespace ochimono::engine::classic {

/// In 64ths, by the kind that is dealt after `last`.
const std::array<int, tetris::all_kinds.size()>& odds_after(tetris::Kind last);

/// What a clear gains or loses against the usual use of its lines. Those past the game's end are free.
int gain_of(int lines, std::size_t regime, int lines_left = 4);

/// The best of `targets` once the next piece is known. `table` has a row for each placement.
std::size_t best_target(Descent::Targets targets, std::span<const Worths> table, tetris::Kind next);

struct Outlook {
    Descent::Plan plan{};
    int worth = 0; ///< on average over the next piece
};

/// The plan that does best while the next piece is unknown. There must be a placement.
Outlook best_plan(const Descent& descent, std::span<const Worths> table, tetris::Kind piece);

} // namespace ochimono::engine::classic
