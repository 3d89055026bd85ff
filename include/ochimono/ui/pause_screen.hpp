#pragma once

#include "ochimono/ui/menu.hpp"

#include <memory>

namespace ochimono::ui {

using DrawKeys = std::function<void(Painter&, Box)>;

/// The rows, over the dimmed game, beside its controls. Without `draw_keys` they stand aside, and leave the
/// game in view.
std::unique_ptr<Screen> pause_screen(Shell& shell, Rows rows, DrawKeys draw_keys);

} // namespace ochimono::ui
