#pragma once

#include "ochimono/store/puzzle_progress.hpp"
#include "ochimono/ui/games.hpp"

namespace ochimono::ui {

/// Opens the list of Drops' modes, and the first time the tutorial over it.
void open_drops(Shell& shell);

std::unique_ptr<Screen> tutorial_screen(Shell& shell);
std::unique_ptr<Screen> puzzle_grid_screen(Shell& shell);

/// Plays a puzzle of the book or a daily. If the request has no balls, it is given those of its seed, or,
/// without `same_seed`, of the next unsolved puzzle or of today.
std::unique_ptr<Screen> puzzle_screen(Shell& shell, GameRequest request);

/// Puzzle `number` of the book, or with `Puzzles::daily` that day's.
GameRequest new_puzzle(game::Puzzles source, int number);

/// Nothing, after a report, if the file cannot be used.
std::optional<store::PuzzleProgress> read_progress(Shell& shell);
std::optional<store::PuzzleProgress>
change_progress(Shell& shell, const std::function<void(store::PuzzleProgress&)>& change);

/// Puts a solved daily's line on the clipboard.
void copy_share_line(Shell& shell, const std::string& line);

} // namespace ochimono::ui
