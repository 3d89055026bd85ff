#include "ochimono/platform/window.hpp"

#include "raster.hpp"
#include "x11.hpp"

#ifdef _WIN32
#include "windows/desktop.hpp"
#endif

#include <cstdlib>
#include <filesystem>

namespace ochimono::platform {
namespace {

constexpr int least_side = 360;
constexpr int most_side = 16'384; // SDL refuses more

#ifndef _WIN32

bool is_set(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
}

// Left to itself, SDL falls back to a driver that shows nothing, and the game would seem to hang.
const char* display_drivers() {
    if (is_set("DISPLAY")) {
        return is_set("WAYLAND_DISPLAY") ? "x11,wayland" : "x11";
    }
    if (!is_set("WAYLAND_DISPLAY") && !is_set("SDL_VIDEODRIVER")) {
        throw std::runtime_error(
            "no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    return "wayland";
}

// With no session bus, D-Bus would start one just for SDL's questions, and the launch would wait for it. Only
// an input method could be on such a bus.
bool start_video() {
    constexpr const char* bus = "DBUS_SESSION_BUS_ADDRESS";
    const char* const runtime = SDL_getenv("XDG_RUNTIME_DIR");
    std::error_code error;
    if (is_set(bus) || is_set("XMODIFIERS") || is_set("SDL_IM_MODULE") ||
        (runtime != nullptr && std::filesystem::exists(std::filesystem::path(runtime) / "bus", error))) {
        return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    }
    setenv(bus, "disabled:", 1);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    unsetenv(bus); // A browser that we open may want one.
    return started;
}

// Asking OpenGL would load its emulator where there is no GPU, which takes longer than the rest of the
// launch.
bool has_gpu() {
    std::error_code error;
    return std::filesystem::exists("/dev/dri/renderD128", error) ||
           std::filesystem::exists("/dev/nvidia0", error);
}

#endif

bool is_emulated() {
    using GetString = const char* (*)(unsigned);
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name != nullptr &&
           (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

} // namespace

struct Window::Parts {
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    std::unique_ptr<Canvas> canvas;
    bool vsync = false;

    // As they were when the window last listened for text.
    bool focused = false;
    std::optional<PixelRect> text_line;
};

Window::Window(Presence presence, WindowSize size) : presence_(presence) {
    if (presence == Presence::unseen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    } else {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, display_drivers());
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");               // or Windows would show no candidates
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); // or a composition would end at ten kana
    if (presence == Presence::seen) {
        forgive_late_wake_ups();
    }
    if (!start_video()) {
        fail("no display to open a window on");
    }
    // Wayland has no plain framebuffer to draw in.
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_StopTextInput(); // SDL starts with it on
#ifdef _WIN32
    size = presence == Presence::seen ? scaled_for_desktop(size) : size;
#endif
    prefer_size(size);
}

Window::~Window() {
    parts_.reset();
#ifdef _WIN32
    SDL_LoadObject("xinput1_4.dll"); // It must stay loaded, since Wine 8 would free it under its own thread.
#endif
    SDL_Quit();
}

void Window::configure(const VideoOptions& options) {
    const auto before = std::exchange(options_, options);
    if (!before || before->gpu != options.gpu) {
        replace_window();
    } else if (before->fullscreen != options.fullscreen) {
        size_ = own_size().value_or(size_);
        SDL_SetWindowFullscreen(parts_->window.get(), options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    // Each call resets a Direct3D device, which loses its textures.
    if (gpu_ && std::exchange(parts_->vsync, options.vsync) != options.vsync) {
        SDL_RenderSetVSync(parts_->renderer.get(), options.vsync ? 1 : 0);
    }
}

// A window that has had OpenGL cannot go back to a plain framebuffer, so a change of renderer opens a new
// one.
void Window::replace_window() {
    std::optional<SDL_Point> place;
    int display = 0;
    bool maximised = false;
    if (parts_) {
        display = std::max(SDL_GetWindowDisplayIndex(parts_->window.get()), 0);
        maximised = (SDL_GetWindowFlags(parts_->window.get()) & SDL_WINDOW_MAXIMIZED) != 0;
        if (const auto size = own_size()) {
            size_ = *size;
            place.emplace();
            SDL_GetWindowPosition(parts_->window.get(), &place->x, &place->y);
        }
    }
    const int centre = SDL_WINDOWPOS_CENTERED_DISPLAY(display);
    const auto [x, y] = place.value_or(SDL_Point{centre, centre});
    open(options_->gpu.value_or(has_gpu()), x, y);
    if (gpu_ && (!parts_->renderer || (!options_->gpu && is_emulated()))) {
        open(false, x, y);
    }
    SDL_ShowWindow(parts_->window.get());
    if (place) {
        // X11 has put the frame where the picture was. Once SDL has heard of the frame, it allows for it.
        SDL_PumpEvents();
        SDL_SetWindowPosition(parts_->window.get(), x, y);
    } else if (maximised && !options_->fullscreen) {
        SDL_MaximizeWindow(parts_->window.get());
    }
}

void Window::open(bool gpu, int x, int y) {
    parts_.reset();
    parts_ = std::make_unique<Parts>();
    gpu_ = gpu;
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    SDL_Window* window =
        checked(SDL_CreateWindow("ochimono", x, y, size_.w, size_.h, flags), "cannot open a window");
    parts_->window.reset(window);
    parts_->renderer.reset(gpu ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : nullptr);
    // Only now, because making a renderer may make the window again, and that forgets its least size.
    SDL_SetWindowMinimumSize(window, least_side, least_side);
    SDL_SetWindowIcon(window, rasterise_art("icon", {}, 64).get());
    if (options_->fullscreen) { // Last, because a fullscreen window takes no least size.
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

void Window::prefer_size(WindowSize size) {
    if (SDL_Rect room; presence_ == Presence::seen && SDL_GetDisplayUsableBounds(0, &room) == 0) {
        size = {std::min(size.w, room.w), std::min(size.h, room.h)};
    }
    size_ = {std::clamp(size.w, least_side, most_side), std::clamp(size.h, least_side, most_side)};
}

std::optional<WindowSize> Window::own_size() const {
    constexpr Uint32 imposed = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    if ((SDL_GetWindowFlags(parts_->window.get()) & imposed) != 0) {
        return std::nullopt;
    }
    WindowSize size;
    SDL_GetWindowSize(parts_->window.get(), &size.w, &size.h);
    return size;
}

void Window::resize(WindowSize size) {
    // A phone may be narrower than a desktop lets the window be.
    SDL_SetWindowMinimumSize(parts_->window.get(), std::min(size.w, least_side),
                             std::min(size.h, least_side));
    SDL_SetWindowSize(parts_->window.get(), size.w, size.h);
}

void Window::hold_off_screensaver(bool on) {
    if (on) {
        SDL_DisableScreenSaver();
    } else if (SDL_IsScreenSaverEnabled() == SDL_FALSE) {
        allow_screensaver(parts_->window.get());
    }
}

void Window::listen_for_text(const std::optional<PixelRect>& line) {
    SDL_Window* const window = parts_->window.get();
    const bool focused = SDL_GetKeyboardFocus() == window;
    const bool was_focused = std::exchange(parts_->focused, focused);
    const auto line_before = std::exchange(parts_->text_line, line);
    if (focused == was_focused && line == line_before) {
        return;
    }
    // On Windows, SDL reaches the input method only while the window has the focus, so it is told again then.
    if ((focused && !was_focused) || line.has_value() != line_before.has_value()) {
        (line ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    std::optional<SDL_Rect> place;
    if (line) {
        const auto units = [scale = density()](int length) {
            return static_cast<int>(static_cast<float>(length) / scale);
        };
        place = {units(line->x), units(line->y), units(line->w), units(line->h)};
        SDL_SetTextInputRect(&*place);
    }
#ifdef _WIN32
    if (focused) {
        attach_input_method(window, place);
    }
#endif
}

Canvas& Window::canvas() {
    auto& canvas = parts_->canvas;
    if (!canvas || !canvas->fits_window()) {
        canvas.reset();
        canvas = std::make_unique<Canvas>(parts_->window.get(), parts_->renderer.get());
    }
    return *canvas;
}

void Window::drop_canvas() {
    parts_->canvas.reset();
}

float Window::density() const {
    int pixels = 1;
    int units = 1;
    SDL_GetWindowSizeInPixels(parts_->window.get(), &pixels, nullptr);
    SDL_GetWindowSize(parts_->window.get(), &units, nullptr);
    return static_cast<float>(pixels) / static_cast<float>(std::max(units, 1));
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Window::waits_for_vsync() const {
    return gpu_ && options_->vsync;
}

std::vector<std::uint32_t> Window::pixels() const {
    const SDL_Surface* surface =
        checked(SDL_GetWindowSurface(parts_->window.get()), "cannot read the window");
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(surface->w) * surface->h);
    SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_RGB888, pixels.data(), surface->w * 4);
    for (std::uint32_t& pixel : pixels) {
        pixel &= 0xffffff;
    }
    return pixels;
}

} // namespace ochimono::platform
