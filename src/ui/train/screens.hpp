#pragma once

#include "ochimono/engine/learn/course.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

std::unique_ptr<Screen> course_screen(Shell& shell);
std::unique_ptr<Screen> lesson_screen(Shell& shell, const engine::learn::Lesson& lesson);
std::unique_ptr<Screen> openers_screen(Shell& shell);
std::unique_ptr<Screen> mistakes_screen(Shell& shell);

int lessons_passed(Shell& shell);

/// A card with a title, a few words, and a board under them that is as large as fits.
void draw_board_card(Painter& painter, Box card, const std::string& title, const std::string& words,
                     const tetris::Rows& board);

} // namespace ochimono::ui
