#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

std::unique_ptr<Screen> settings_screen(Shell& shell);

/// The pages that it opens.
std::unique_ptr<Screen> bindings_screen(Shell& shell);
std::unique_ptr<Screen> touch_screen(Shell& shell);
/// With a seat it is for one of two people at this machine, and has their name too.
std::unique_ptr<Screen> handling_screen(Shell& shell, std::optional<int> seat = {});
std::unique_ptr<Screen> name_screen(Shell& shell, int seat);

} // namespace ochimono::ui
