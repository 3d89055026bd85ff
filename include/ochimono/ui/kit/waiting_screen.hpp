#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <functional>
#include <memory>

namespace ochimono::ui {

/// It is called once, in a frame. Null stands for no screen.
using MakeScreen = std::function<std::unique_ptr<Screen>()>;

/// A screen that needs work done first. If a few slices are enough, this gives the screen itself. Otherwise
/// it gives one that shows a bar until the work is done, and then gives way. Esc drops the work and calls
/// `stopped`. The work may run on another thread, so it leaves the shell to what it returns.
std::unique_ptr<Screen> screen_after(Shell& shell, Work<MakeScreen> work, std::function<void()> stopped = {});

/// In the middle of the screen, under a line of words.
void draw_progress(Painter& painter, const std::string& words, int percent);

} // namespace ochimono::ui
