#pragma once

struct SDL_Window;

/// Repairs to what SDL does under X11. Elsewhere they add nothing.
namespace ochimono::platform {

/// Another thread wakes the main one by an event to its window. If the window closes first, Xlib would end
/// the program. Call this before SDL starts its video.
void forgive_late_wake_ups();

/// Undoes `SDL_DisableScreenSaver`, which `SDL_EnableScreenSaver` does not always do.
void allow_screensaver(SDL_Window* window);

} // namespace ochimono::platform
