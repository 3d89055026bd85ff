#include "ochimono/platform/canvas.hpp"

#include "sdl.hpp"

#include <algorithm>
#include <iterator>

namespace ochimono::platform {
namespace {

SDL_Rect to_sdl(const PixelRect& rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

PixelRect overlap(const PixelRect& a, const PixelRect& b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.x + a.w, b.x + b.w) - x, std::min(a.y + a.h, b.y + b.h) - y};
}

bool is_empty(const PixelRect& rect) {
    return rect.w <= 0 || rect.h <= 0;
}

PixelRect bounds(const PixelRect& a, const PixelRect& b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.w, b.x + b.w) - x, std::max(a.y + a.h, b.y + b.h) - y};
}

// Each area costs a pass over the sprites and a message to the display, so near neighbours are joined.
void add_area(std::vector<PixelRect>& areas, PixelRect area) {
    constexpr int pixels_worth_a_pass = 4000;
    const auto is_near = [&](const PixelRect& other) {
        const PixelRect both = bounds(area, other);
        return both.w * both.h <= area.w * area.h + other.w * other.h + pixels_worth_a_pass;
    };
    for (auto near = std::ranges::find_if(areas, is_near); near != areas.end();
         near = std::ranges::find_if(areas, is_near)) {
        area = bounds(area, *near);
        areas.erase(near);
    }
    areas.push_back(area);
}

} // namespace

Canvas::Canvas(SDL_Window* window, SDL_Renderer* renderer, bool gpu)
    : window_(window), renderer_(renderer), gpu_(gpu), pictures_(renderer) {
    SDL_GetRendererOutputSize(renderer, &whole_.w, &whole_.h);
}

void Canvas::fill(PixelRect where, Colour colour) {
    if (colour.alpha > 0 && !is_empty(overlap(where, whole_))) {
        sprites_.push_back({0, where, 0, 0, colour});
        textures_.push_back(nullptr);
    }
}

void Canvas::draw(const Picture& picture, int x, int y, Colour tint) {
    draw(picture, {0, 0, picture.w, picture.h}, x, y, tint);
}

void Canvas::draw(const Picture& picture, PixelRect part, int x, int y, Colour tint) {
    const PixelRect where{x, y, part.w, part.h};
    if (picture.texture != nullptr && tint.alpha > 0 && !is_empty(overlap(where, whole_))) {
        sprites_.push_back({picture.id, where, part.x, part.y, tint, picture.opaque});
        textures_.push_back(picture.texture);
    }
}

bool Canvas::present() {
    const bool changed = sprites_ != shown_;
    if (changed && gpu_) {
        paint(whole_);
        SDL_RenderPresent(renderer_);
    } else if (changed) {
        std::vector<SDL_Rect> sent;
        for (const PixelRect& area : changed_areas()) {
            paint(area);
            sent.push_back(to_sdl(area));
        }
        SDL_RenderFlush(renderer_);
        SDL_UpdateWindowSurfaceRects(window_, sent.data(), static_cast<int>(sent.size()));
    }
    std::swap(shown_, sprites_);
    sprites_.clear();
    textures_.clear();
    // Room for the backdrop, a game's scenery and the next, at four bytes a pixel each, and for small things.
    pictures_.end_frame(std::size_t{13} * whole_.w * whole_.h + (2 << 20));
    return changed;
}

std::vector<PixelRect> Canvas::changed_areas() const {
    // Most frames differ from the last in one short stretch, and only that needs sorting.
    const auto [old_first, new_first] = std::ranges::mismatch(shown_, sprites_);
    const auto [old_last, new_last] = std::mismatch(shown_.rbegin(), std::make_reverse_iterator(old_first),
                                                    sprites_.rbegin(), std::make_reverse_iterator(new_first));
    std::vector<Sprite> before(old_first, old_last.base());
    std::vector<Sprite> after(new_first, new_last.base());
    std::ranges::sort(before);
    std::ranges::sort(after);
    std::vector<Sprite> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    std::vector<PixelRect> areas;
    for (const Sprite& sprite : changed) {
        add_area(areas, overlap(sprite.where, whole_));
    }
    return areas.empty() ? std::vector{whole_} : areas; // empty if only the order has changed
}

void Canvas::paint(const PixelRect& area) {
    for (std::size_t index = 0; index < sprites_.size(); ++index) {
        const auto& [picture, where, from_x, from_y, tint, opaque] = sprites_[index];
        const SDL_Rect to = to_sdl(overlap(where, area));
        if (SDL_RectEmpty(&to) == SDL_TRUE) {
            continue;
        }
        if (SDL_Texture* texture = textures_[index]) {
            const SDL_Rect from{from_x + to.x - where.x, from_y + to.y - where.y, to.w, to.h};
            SDL_SetTextureColorMod(texture, tint.red(), tint.green(), tint.blue());
            SDL_SetTextureAlphaMod(texture, tint.alpha);
            SDL_SetTextureBlendMode(texture,
                                    opaque && tint.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
            SDL_RenderCopy(renderer_, texture, &from, &to);
        } else {
            SDL_SetRenderDrawBlendMode(renderer_,
                                       tint.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
            SDL_SetRenderDrawColor(renderer_, tint.red(), tint.green(), tint.blue(), tint.alpha);
            SDL_RenderFillRect(renderer_, &to);
        }
    }
}

} // namespace ochimono::platform
