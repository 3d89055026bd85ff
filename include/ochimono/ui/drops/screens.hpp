#pragma once

#include "ochimono/play/puzzles.hpp"
#include "ochimono/ui/drops/lesson.hpp"
#include "ochimono/ui/kit/game_screen.hpp"

namespace ochimono::ui {

/// Opens the list of Drops' modes, and the first time the tutorial over it. Its Duel leads to `rivals`.
void open_drops(Shell& shell, const NextScreen& rivals);

std::unique_ptr<Screen> tutorial_screen(Shell& shell);
std::unique_ptr<Screen> puzzle_grid_screen(Shell& shell, const game::Mode& mode);

/// What a puzzle asks for, in one line. Empty if it sets no limit.
std::string puzzle_task(const drops::Setup& puzzle);

/// One line about a solved daily that gives nothing of the solution away.
std::string share_line(const store::PuzzleProgress& progress, int day, int pops);

/// Puts a solved daily's line on the clipboard.
void copy_share_line(Shell& shell, const std::string& line);

} // namespace ochimono::ui
