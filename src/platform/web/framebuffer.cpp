// SDL would copy the whole canvas for each frame, a pixel at a time. The page takes only what has changed.
#include "../framebuffer.hpp"

#include "ochimono/os/web/page.hpp"

namespace ochimono::platform::framebuffer {

PixelRect whole(SDL_Window* window) {
    PixelRect all;
    SDL_GetWindowSize(window, &all.w, &all.h);
    return all;
}

void write(SDL_Window* /*window*/, PixelRect area, std::span<const std::uint32_t> pixels) {
    os::page().call<void>("putPixels", emscripten::typed_memory_view(pixels.size(), pixels.data()), area.x,
                          area.y, area.w);
}

// The browser shows the canvas when the frame's callback returns.
void show(SDL_Window* /*window*/, std::span<const SDL_Rect> /*areas*/) {}

} // namespace ochimono::platform::framebuffer
