#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// Checks the share code in a text, and gives way to the screen for what it holds.
std::unique_ptr<Screen> receiving_screen(Shell& shell, std::string text);

/// Imports a replay of Jstris's.
std::unique_ptr<Screen> pasted_import_screen(Shell& shell, const std::string& text);

} // namespace ochimono::ui
