#include "ochimono/view/painter.hpp"

#include <cmath>

namespace ochimono::view {

using platform::PixelRect;

namespace {

// The tint that only fades a picture.
Colour opacity_of(Colour colour) {
    return {.alpha = colour.alpha};
}

PixelRect band_of(const platform::Canvas& canvas, int band, int count) {
    const int top = canvas.height() * band / count;
    return {0, top, canvas.width(), canvas.height() * (band + 1) / count - top};
}

} // namespace

Viewport Viewport::fitted(int width, int height, float touch_scale, HandRoom hands) {
    const Vec bar = height > width ? Vec{0, 52 * touch_scale} : Vec{76 * touch_scale, 0};
    const Vec size{std::max(1.0F, real(width) - bar.x), std::max(1.0F, real(height) - bar.y)};
    const float wide_scale = std::min(size.x / 960, size.y / 720);
    const float tall_scale = std::min(size.x / 720, size.y / 1080);
    const bool is_tall = tall_scale > wide_scale;
    float scale = std::max(wide_scale, tall_scale);
    if (is_tall && hands == HandRoom::buttons) { // They may reach over where the hints would be.
        const float buttons = 0.39F * std::min(size.x, widest_phone * touch_scale);
        scale = std::min(scale, (size.y - buttons) / 1020);
    } else if (hands == HandRoom::buttons) { // They may reach over the outer figures, but over no well.
        const float buttons = 0.37F * std::min(size.y, widest_phone * touch_scale);
        scale = std::min(scale, std::max(size.x - 2 * buttons, size.x / 2) / 730);
    }
    const float for_hands = hands == HandRoom::none ? 0 : 260 * touch_scale;
    const Box screen = is_tall ? Box{0, 0, 720, std::clamp((size.y - for_hands) / scale, 1080.0F, 1280.0F)}
                               : Box{0, 0, std::clamp((size.x - for_hands) / scale, 960.0F, 1280.0F), 720};
    const Vec origin{std::round((size.x - screen.w * scale) / 2),
                     is_tall && hands != HandRoom::none ? 0 : std::round((size.y - screen.h * scale) / 2)};
    const Box window{-origin.x / scale, -origin.y / scale, size.x / scale, size.y / scale};
    return {screen,
            scale,
            origin,
            window,
            height > width ? Box{window.x, window.bottom(), window.w, bar.y / scale}
                           : Box{window.right(), window.y, bar.x / scale, window.h},
            points_a_fingertip * touch_scale / scale};
}

Painter::Painter(platform::Canvas& canvas, const Look& look, Tick now, std::vector<DrawnText>* log)
    : canvas_(canvas), look_(look), now_(now), next_frame_(now + one_minute), log_(log),
      viewport_(Viewport::fitted(canvas.width(), canvas.height(), look.touch_scale, look.hand_room)) {}

float Painter::whole_pixels(float length) const {
    return std::max(1.0F, std::floor(length * viewport_.scale + 0.01F)) / viewport_.scale;
}

void Painter::set_layer(float opacity, Vec offset) {
    opacity_ = opacity;
    offset_ = offset;
}

Painter Painter::shrunk(float factor) const {
    Painter small = *this;
    small.shrunk_by_ *= factor;
    small.viewport_.scale *= factor;
    small.viewport_.screen.w /= factor;
    small.viewport_.fingertip /= factor;
    const Box whole = viewport_.window;
    small.viewport_.window = {whole.x / factor, whole.y / factor, whole.w / factor, whole.h / factor};
    return small;
}

Painter Painter::corner(Vec size, float factor) const {
    Painter part = shrunk(factor);
    part.viewport_.screen = {0, 0, size.x / factor, size.y / factor};
    return part;
}

void Painter::backdrop() {
    const auto picture = canvas_.pictures().backdrop(canvas_.width(), canvas_.height(), paint(colour::glow),
                                                     paint(colour::night));
    canvas_.draw(picture, 0, 0, colour::white);
}

void Painter::scenery(std::string_view name, Colour colour, int band, int count, float opacity) {
    const PixelRect rows = band_of(canvas_, band, count);
    // While a screen fades in, its bands come a few to a frame, since making them all would hold one up.
    constexpr int bands_fading = 7;
    const float fade_time = 1 - std::cbrt(1 - opacity_); // the reverse of `ease_out`
    const float come =
        progress(fade_time * real(count + bands_fading) - real(count - 1 - band), bands_fading);
    if (rows.h > 0 && come > 0) {
        canvas_.draw(canvas_.pictures().scenery(name, colour, rows, canvas_.height()), 0, rows.y,
                     paint(colour::white.faded(opacity * come)));
    }
}

void Painter::prepare_scenery(std::string_view name, Colour colour, int count) {
    // A screen that fades in is still making its own bands.
    for (int band = 0; band < count && opacity_ >= 1; ++band) {
        const PixelRect rows = band_of(canvas_, band, count);
        if (rows.h == 0) {
            continue;
        }
        const bool ready = canvas_.pictures().has_scenery(name, colour, rows, canvas_.height());
        canvas_.pictures().scenery(name, colour, rows, canvas_.height());
        if (!ready) {
            keep_moving();
            return;
        }
    }
}

void Painter::veil(Colour colour) {
    canvas_.fill({0, 0, canvas_.width(), canvas_.height()}, paint(colour));
}

void Painter::fill(Box box, Colour colour) {
    PixelRect rect = place(box);
    rect.w = box.w > 0 ? std::max(rect.w, 1) : 0;
    rect.h = box.h > 0 ? std::max(rect.h, 1) : 0;
    canvas_.fill(rect, paint(colour));
}

void Painter::rounded(Box box, float radius, Colour colour) {
    const PixelRect rect = place(box);
    const auto [x, y, w, h] = rect;
    const int r = std::max(0, std::min({pixels(radius), w / 2, h / 2}));
    if (r > 0) {
        corners(canvas_.pictures().disc(r, 0), rect, colour);
    }
    canvas_.fill({x + r, y, w - 2 * r, r}, paint(colour));
    canvas_.fill({x, y + r, w, h - 2 * r}, paint(colour));
    canvas_.fill({x + r, y + h - r, w - 2 * r, r}, paint(colour));
}

void Painter::outline(Box box, float radius, float thickness, Colour colour) {
    const PixelRect rect = place(box);
    const auto [x, y, w, h] = rect;
    const int t = std::max(1, pixels(thickness));
    const int r = std::max(t, std::min({pixels(radius), w / 2, h / 2}));
    corners(canvas_.pictures().disc(r, t), rect, colour);
    for (const PixelRect side :
         {PixelRect{x + r, y, w - 2 * r, t}, PixelRect{x + r, y + h - t, w - 2 * r, t},
          PixelRect{x, y + r, t, h - 2 * r}, PixelRect{x + w - t, y + r, t, h - 2 * r}}) {
        canvas_.fill(side, paint(colour));
    }
}

void Painter::art(std::string_view name, Box box, Colour colour) {
    if (const int size = pixels(box.w); size > 0) {
        const PixelRect rect = place(box);
        canvas_.draw(canvas_.pictures().art(name, paint(colour), size), rect.x, rect.y,
                     opacity_of(paint(colour)));
    }
}

void Painter::art_quarter(std::string_view name, Box box, int across, int down, Colour colour) {
    if (const int size = pixels(box.w); size > 1) {
        const PixelRect rect = place(box);
        const int half = size / 2;
        const PixelRect part{across * half, down * half, half + across * (size % 2),
                             half + down * (size % 2)};
        canvas_.draw(canvas_.pictures().art(name, paint(colour), size), part, rect.x + part.x,
                     rect.y + part.y, opacity_of(paint(colour)));
    }
}

void Painter::square_of(const platform::Image& strip, int index, Box box, float opacity) {
    if (const int size = pixels(box.w); size > 0) {
        const PixelRect rect = place(box);
        canvas_.draw(canvas_.pictures().square_of(strip, index, size), rect.x, rect.y,
                     opacity_of(paint(colour::white.faded(opacity))));
    }
}

void Painter::svg(std::string_view elements, Box box) {
    const PixelRect rect = place(box);
    const int w = pixels(box.w);
    const int h = pixels(box.h);
    if (w > 0 && h > 0) {
        const std::string markup =
            fmt::format(R"svg(<svg width="{}" height="{}"><g transform="scale({})">{}</g></svg>)svg", w, h,
                        viewport_.scale, elements);
        canvas_.draw(canvas_.pictures().svg(markup, w, h), rect.x, rect.y, paint(colour::white));
    }
}

int Painter::pixels(float length) const {
    return static_cast<int>(std::lround(length * viewport_.scale));
}

// The edges are rounded, not the size, so that boxes that touch in units touch in pixels. The nudge keeps a
// grid that starts on half a pixel from rounding some cells up and others down.
PixelRect Painter::place(Box box) const {
    const auto edge = [&](float at, float origin) {
        return static_cast<int>(std::floor(at * viewport_.scale + origin + 0.52F));
    };
    box = box.moved(offset_);
    const int x = edge(box.x, viewport_.origin.x);
    const int y = edge(box.y, viewport_.origin.y);
    return {x, y, edge(box.right(), viewport_.origin.x) - x, edge(box.bottom(), viewport_.origin.y) - y};
}

Colour Painter::paint(Colour colour) const {
    return (look_.high_contrast ? colour::in_high_contrast(colour) : colour).faded(opacity_);
}

void Painter::corners(const platform::Picture& disc, PixelRect rect, Colour colour) {
    const int r = disc.w / 2;
    for (const int across : {0, 1}) {
        for (const int down : {0, 1}) {
            canvas_.draw(disc, {across * r, down * r, r, r}, rect.x + across * (rect.w - r),
                         rect.y + down * (rect.h - r), paint(colour));
        }
    }
}

} // namespace ochimono::view
