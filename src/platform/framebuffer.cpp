#include "framebuffer.hpp"

namespace ochimono::platform::framebuffer {
namespace {

SDL_Surface& surface_of(SDL_Window* window) {
    return *checked(SDL_GetWindowSurface(window), "cannot draw in the window");
}

} // namespace

PixelRect whole(SDL_Window* window) {
    const SDL_Surface& surface = surface_of(window);
    return {0, 0, surface.w, surface.h};
}

void write(SDL_Window* window, PixelRect area, std::span<const std::uint32_t> pixels) {
    const SDL_Surface& surface = surface_of(window);
    if (area.x + area.w > surface.w || area.y + area.h > surface.h) {
        return; // The window has just shrunk, and the next frame is drawn in full.
    }
    void* const corner = static_cast<char*>(surface.pixels) + std::ptrdiff_t{area.y} * surface.pitch +
                         std::ptrdiff_t{area.x} * surface.format->BytesPerPixel;
    // Named as having no opacity, they match nearly every display, and are only copied.
    SDL_ConvertPixels(area.w, area.h, SDL_PIXELFORMAT_RGB888, pixels.data(), 4 * area.w,
                      surface.format->format, corner, surface.pitch);
}

void show(SDL_Window* window, std::span<const SDL_Rect> areas) {
    SDL_UpdateWindowSurfaceRects(window, areas.data(), static_cast<int>(areas.size()));
}

} // namespace ochimono::platform::framebuffer
