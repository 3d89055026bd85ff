#pragma once

#include "ochimono/ui/kit/menu.hpp"

#include <memory>

namespace ochimono::ui {

/// Asks which of the names in the games from `source` is the player's, and gives those games their owner.
std::unique_ptr<Screen> own_name_screen(Shell& shell, std::string_view source);

/// Shows the answer, and leads to that screen.
Row own_name_row(Shell& shell, std::string_view source);

} // namespace ochimono::ui
