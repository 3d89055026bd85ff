#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// Writes a zip of the player's files, which a browser downloads, and says what was taken and what left out.
std::unique_ptr<Screen> export_screen(Shell& shell);

} // namespace ochimono::ui
