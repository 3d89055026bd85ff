// The window is the page's canvas, counted in the screen's real pixels. The page sets its size and reads the
// keys and the pointer, so SDL only draws and reads the pads.
#include "ochimono/platform/window.hpp"

#include "../sdl.hpp"
#include "ochimono/os/web/page.hpp"

namespace ochimono::platform {

struct Window::Parts {
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    std::unique_ptr<Canvas> canvas;
};

Window::Window(Presence presence, WindowSize size) : presence_(presence), size_(size) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas"); // which never has the focus
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        fail("no display to open a window on");
    }
}

Window::~Window() {
    parts_.reset();
    SDL_Quit();
}

// A page may fill the screen only after a gesture, so it never starts that way.
void Window::configure(const VideoOptions& options) {
    const auto before = std::exchange(options_, options);
    if (!before || before->gpu != options.gpu) {
        replace_window();
    } else if (before->fullscreen != options.fullscreen) {
        os::page().call<void>("setFullscreen", options.fullscreen);
    }
}

void Window::replace_window() {
    open(options_->gpu ? *options_->gpu : os::page().call<bool>("hasGpu"), 0, 0);
    if (gpu_ && !parts_->renderer) {
        open(false, 0, 0);
    }
}

void Window::open(bool gpu, int x, int y) {
    parts_.reset();
    parts_ = std::make_unique<Parts>();
    gpu_ = gpu;
    os::page().call<void>("newCanvas");
    parts_->window.reset(
        checked(SDL_CreateWindow("ochimono", x, y, size_.w, size_.h, 0), "cannot open a window"));
    parts_->renderer.reset(gpu ? SDL_CreateRenderer(parts_->window.get(), -1, SDL_RENDERER_ACCELERATED)
                               : nullptr);
}

void Window::prefer_size(WindowSize size) {
    size_ = size;
}

void Window::resize(WindowSize size) {
    size_ = size;
    parts_->canvas.reset();
    SDL_SetWindowSize(parts_->window.get(), size.w, size.h);
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): other systems need the members
std::optional<WindowSize> Window::own_size() const {
    return std::nullopt;
}

// Either change blanks the picture, so both wait until a frame is being drawn.
Canvas& Window::canvas() {
    const auto wanted = os::page().call<emscripten::val>("wantedCanvas");
    if (wanted["renew"].as<bool>()) {
        replace_window();
    }
    if (const WindowSize size{wanted["width"].as<int>(), wanted["height"].as<int>()}; size != size_) {
        resize(size);
    }
    if (!parts_->canvas) {
        parts_->canvas = std::make_unique<Canvas>(parts_->window.get(), parts_->renderer.get());
    }
    return *parts_->canvas;
}

void Window::drop_canvas() {
    parts_->canvas.reset();
}

float Window::density() const {
    return os::page().call<float>("pixelRatio");
}

// The browser calls for each frame when the display is ready for it, and none of those is too early.
int Window::refresh_rate() const {
    return 1000;
}

bool Window::waits_for_vsync() const {
    return false;
}

void Window::hold_off_screensaver(bool on) {
    os::page().call<void>("keepAwake", on);
}

void Window::listen_for_text(const std::optional<PixelRect>& line) {
    const auto [x, y, w, h] = line.value_or(PixelRect{});
    os::page().call<void>("listenForText", line.has_value(), x, y, w, h);
}
// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace ochimono::platform
