// What a window needs to know of Windows.
#pragma once

#include "ochimono/platform/window.hpp"

#include <SDL.h>

namespace ochimono::platform {

inline const char* display_drivers() {
    return "windows";
}

inline bool start_video() {
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

bool has_gpu();

/// The size in pixels of a window that would be `size` on a desktop at 100%.
WindowSize scaled_for_desktop(WindowSize size);

/// Gives the window the input method, with its candidates clear of `line`, or takes it away. SDL does this
/// only for the first window that has the focus, and a change of renderer opens another.
void attach_input_method(SDL_Window* window, const std::optional<SDL_Rect>& line);

} // namespace ochimono::platform
