#pragma once

#include "ochimono/ui/study/drill_screen.hpp"

#include <memory>

namespace ochimono::ui {

/// The one way in to all practice.
std::unique_ptr<Screen> train_screen(Shell& shell);

} // namespace ochimono::ui
