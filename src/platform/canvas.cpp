#include "ochimono/platform/canvas.hpp"

#include "blend.hpp"
#include "framebuffer.hpp"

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

PixelRect size_of(SDL_Window* window, SDL_Renderer* renderer) {
    if (renderer == nullptr) {
        return framebuffer::whole(window);
    }
    PixelRect all;
    SDL_GetRendererOutputSize(renderer, &all.w, &all.h);
    return all;
}

} // namespace

Canvas::Canvas(SDL_Window* window, SDL_Renderer* renderer)
    : window_(window), renderer_(renderer), whole_(size_of(window, renderer)), pictures_(renderer) {}

bool Canvas::fits_window() const {
    return whole_ == size_of(window_, renderer_);
}

void Canvas::fill(PixelRect where, Colour colour) {
    if (colour.alpha > 0 && !is_empty(overlap(where, whole_))) {
        sprites_.push_back({0, where, 0, 0, colour, colour.alpha == 255});
        sources_.emplace_back();
    }
}

void Canvas::draw(const Picture& picture, int x, int y, Colour tint) {
    draw(picture, {0, 0, picture.w, picture.h}, x, y, tint);
}

void Canvas::draw(const Picture& picture, PixelRect part, int x, int y, Colour tint) {
    // The rasteriser may round a drawing's size down.
    const PixelRect where{x, y, std::min(part.w, picture.w - part.x), std::min(part.h, picture.h - part.y)};
    if (picture.id != 0 && tint.alpha > 0 && !is_empty(overlap(where, whole_))) {
        sprites_.push_back({picture.id, where, part.x, part.y, tint, picture.opaque && tint.alpha == 255});
        sources_.push_back(picture);
    }
}

bool Canvas::present() {
    const bool changed = sprites_ != shown_;
    if (changed && renderer_ != nullptr) {
        paint_with_gpu();
    } else if (changed) {
        std::vector<SDL_Rect> sent;
        for (const PixelRect& area : changed_areas()) {
            paint_without_gpu(area);
            sent.push_back(to_sdl(area));
        }
        framebuffer::show(window_, sent);
    }
    std::swap(shown_, sprites_);
    sprites_.clear();
    sources_.clear();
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

void Canvas::paint_with_gpu() {
    for (std::size_t index = 0; index < sprites_.size(); ++index) {
        const auto& [picture, where, from_x, from_y, tint, opaque] = sprites_[index];
        const SDL_Rect to = to_sdl(where);
        const SDL_BlendMode mode = opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
        if (picture == 0) {
            SDL_SetRenderDrawBlendMode(renderer_, mode);
            SDL_SetRenderDrawColor(renderer_, tint.red(), tint.green(), tint.blue(), tint.alpha);
            SDL_RenderFillRect(renderer_, &to);
        } else if (SDL_Texture* texture = sources_[index].texture) {
            const SDL_Rect from{from_x, from_y, to.w, to.h};
            SDL_SetTextureColorMod(texture, tint.red(), tint.green(), tint.blue());
            SDL_SetTextureAlphaMod(texture, tint.alpha);
            SDL_SetTextureBlendMode(texture, mode);
            SDL_RenderCopy(renderer_, texture, &from, &to);
        }
    }
    SDL_RenderPresent(renderer_);
}

// An area is painted in strips that stay in the processor's cache while sprite after sprite goes over them.
void Canvas::paint_without_gpu(const PixelRect& area) {
    std::vector<std::size_t> inside;
    for (std::size_t index = 0; index < sprites_.size(); ++index) {
        if (!is_empty(overlap(sprites_[index].where, area))) {
            inside.push_back(index);
        }
    }
    constexpr int strip_pixels = 1 << 16;
    const int rows = std::max(1, strip_pixels / area.w);
    strip_.resize(std::max(strip_pixels, whole_.w));
    for (int y = area.y; y < area.y + area.h; y += rows) {
        const PixelRect strip = overlap({area.x, y, area.w, rows}, area);
        paint_strip(strip, inside);
        framebuffer::write(window_, strip,
                           std::span(strip_).first(static_cast<std::size_t>(strip.w) * strip.h));
    }
}

void Canvas::paint_strip(const PixelRect& strip, std::span<const std::size_t> candidates) {
    const auto covers = [&](std::size_t index) {
        return sprites_[index].opaque && overlap(sprites_[index].where, strip) == strip;
    };
    const auto cover = std::find_if(candidates.rbegin(), candidates.rend(), covers);
    const PixelRows rows{strip_.data(), strip.w};
    if (cover == candidates.rend()) {
        fill_pixels(rows, strip.w, strip.h, {0});
    } else {
        candidates = candidates.last(cover - candidates.rbegin() + 1);
    }
    for (const std::size_t index : candidates) {
        const auto& [picture, where, from_x, from_y, tint, opaque] = sprites_[index];
        const PixelRect part = overlap(where, strip);
        if (is_empty(part)) {
            continue;
        }
        const PixelRows to = rows.from(part.x - strip.x, part.y - strip.y);
        if (picture == 0) {
            fill_pixels(to, part.w, part.h, tint);
            continue;
        }
        const PixelRows from =
            rows_of(*sources_[index].surface).from(from_x + part.x - where.x, from_y + part.y - where.y);
        if (opaque && tint == Colour{}) {
            copy_pixels(to, from, part.w, part.h);
        } else {
            blend_pixels(to, from, part.w, part.h, tint);
        }
    }
}

} // namespace ochimono::platform
