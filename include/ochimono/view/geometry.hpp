#pragma once

#include <algorithm>

namespace ochimono::view {

/// A place on the screen in layout units, with y down. At 1280 by 720 a unit is a pixel.
struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
};

struct Box {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Box around(Vec centre, float w, float h) {
        return {centre.x - w / 2, centre.y - h / 2, w, h};
    }

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    [[nodiscard]] constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr Box inset(float by) const { return {x + by, y + by, w - 2 * by, h - 2 * by}; }
    [[nodiscard]] constexpr Box moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
    [[nodiscard]] constexpr bool contains(Vec p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
};

/// Counts meet lengths in every layout.
constexpr float real(auto number) {
    return static_cast<float>(number);
}

/// How far `elapsed` is through `length`, from 0 to 1.
constexpr float progress(auto elapsed, auto length) {
    return std::clamp(real(elapsed) / real(length), 0.0F, 1.0F);
}

/// Quick at first, then gentle.
constexpr float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

} // namespace ochimono::view
