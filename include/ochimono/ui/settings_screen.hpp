#pragma once

#include "ochimono/ui/screen.hpp"

#include <memory>

namespace ochimono::ui {

std::unique_ptr<Screen> settings_screen(Shell& shell);

/// The pages that it opens.
std::unique_ptr<Screen> bindings_screen(Shell& shell);
std::unique_ptr<Screen> handling_screen(Shell& shell);

} // namespace ochimono::ui
