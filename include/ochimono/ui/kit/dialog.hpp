#pragma once

#include "ochimono/ui/kit/menu.hpp"

#include <memory>

namespace ochimono::ui {

/// Something to read, and what can be done about it.
struct Dialog {
    std::string title;
    std::string text;
    Rows answers;           ///< Each closes the dialog, and then does what it says, if anything.
    bool over_game = false; ///< The game underneath goes on, so it is left in view.
    Music music{};
    bool interrupts = false; ///< It opened by itself, so keys that were meant for a game must not answer it.
    std::function<bool()> stays_open{}; ///< Asked every frame, if there is one.
};

/// A card over the screen beneath. Esc closes it.
std::unique_ptr<Screen> dialog_screen(Shell& shell, Dialog dialog);
void open_dialog(Shell& shell, Dialog dialog);

} // namespace ochimono::ui
