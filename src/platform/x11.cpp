#include "x11.hpp"

#include <SDL.h>
#ifdef SDL_VIDEO_DRIVER_X11
#include <SDL_syswm.h>
#include <X11/Xproto.h>
#endif

namespace ochimono::platform {

void forgive_late_wake_ups() {
#ifdef SDL_VIDEO_DRIVER_X11
    static void* const library = SDL_LoadObject("libX11.so.6");
    static XErrorHandler usual = nullptr;
    void* const set_handler = library != nullptr ? SDL_LoadFunction(library, "XSetErrorHandler") : nullptr;
    if (set_handler == nullptr || usual != nullptr) {
        return;
    }
    usual =
        reinterpret_cast<decltype(&XSetErrorHandler)>(set_handler)([](Display* display, XErrorEvent* error) {
            return error->request_code == X_SendEvent && error->error_code == BadWindow
                       ? 0
                       : usual(display, error);
        });
#endif
}

void allow_screensaver([[maybe_unused]] SDL_Window* window) {
    SDL_EnableScreenSaver();
#ifdef SDL_VIDEO_DRIVER_X11
    // Where no desktop answers on D-Bus, SDL suspends the X server's own screensaver and never resumes it
    // (2.26 to 2.32). Resuming one that is not suspended does nothing.
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) {
        return;
    }
    using Suspend = void (*)(Display*, int);
    static void* const library = SDL_LoadObject("libXss.so.1");
    if (void* suspend = library != nullptr ? SDL_LoadFunction(library, "XScreenSaverSuspend") : nullptr) {
        reinterpret_cast<Suspend>(suspend)(info.info.x11.display, 0);
    }
#endif
}

} // namespace ochimono::platform
