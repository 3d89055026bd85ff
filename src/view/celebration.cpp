#include "ochimono/view/celebration.hpp"

#include <cmath>
#include <numbers>

namespace ochimono::view {
namespace {

// A number from 0 to 1 for each speck, evenly spread, and unrelated between traits.
float trait_of(int speck, int trait) {
    constexpr std::array steps{0.618034F, 0.414214F, 0.732051F};
    return std::fmod(real(speck + 1) * steps.at(trait), 1.0F);
}

// Light that is strongest at the edge of the box.
void draw_rim(Painter& painter, Box box, float radius, Colour light) {
    constexpr int rings = 5;
    for (int ring = 0; ring < rings; ++ring) {
        const float out = 3 + 3 * real(ring);
        const float strength = 1 - progress(ring, rings);
        painter.outline(box.inset(-out), radius + out, 3, light.faded(strength * strength));
    }
}

// Paper in the pieces' colours, thrown up from both sides.
void draw_confetti(Painter& painter, Box box, float t) {
    constexpr int specks = 70;
    for (int speck = 0; speck < specks; ++speck) {
        const float out = 16 + (20 + 140 * trait_of(speck, 0)) * ease_out(t);
        const float rise = std::max(box.h, 160.0F) * (0.35F + 0.75F * trait_of(speck, 1)) * ease_out(t);
        const float flutter = std::abs(std::cos(t * 9 + real(speck)));
        const Vec at{speck % 2 == 0 ? box.x - out : box.right() + out, box.bottom() - rise + 150 * t * t};
        painter.fill(Box::around(at, 9, 3 + 9 * flutter),
                     colour::tiles.at(1 + speck % 7).faded(std::min(1.0F, (1 - t) * 3)));
    }
}

// Grey dust that sinks beside the box.
void draw_dust(Painter& painter, Box box, float t) {
    constexpr int specks = 26;
    for (int speck = 0; speck < specks; ++speck) {
        const float out = 14 + 36 * trait_of(speck, 0);
        const Vec at{speck % 2 == 0 ? box.x - out : box.right() + out,
                     box.y + box.h * 0.8F * trait_of(speck, 1) + (40 + 70 * trait_of(speck, 2)) * t * t};
        painter.fill(Box::around(at, 6, 6), colour::muted.faded(0.7F * (1 - t)));
    }
}

// Sparks that leave the edge of the box on every side.
void draw_rays(Painter& painter, Box box, int count, float reach, float t) {
    for (int ray = 0; ray < count; ++ray) {
        const float angle = 2 * std::numbers::pi_v<float> * (real(ray) + 0.5F) / real(count);
        const Vec way{std::cos(angle), std::sin(angle)};
        const float size = std::min(reach * 0.4F, ray % 2 == 0 ? 22.0F : 13.0F);
        const float edge =
            std::min((box.w + size) / 2 / std::abs(way.x), (box.h + size) / 2 / std::abs(way.y));
        const float distance = edge + 1 + reach * (0.5F + 0.5F * trait_of(ray, 0)) * ease_out(t);
        painter.art("spark", Box::around(box.centre() + Vec{way.x * distance, way.y * distance}, size, size),
                    (ray % 3 == 0 ? colour::paper : colour::amber).faded(1 - t * t));
    }
}

} // namespace

void draw_celebration(Painter& painter, Box box, Celebration kind, Tick age) {
    const Tick length = length_of(kind);
    if (age < 0) {
        painter.redraw_at(painter.now() - age);
    }
    if (age < 0 || age >= length) {
        return;
    }
    const bool is_round = kind == Celebration::star || kind == Celebration::medal;
    const float radius = is_round ? box.w / 2 : 12;
    const Colour light = kind == Celebration::loss ? colour::danger.faded(0.6F) : colour::amber;
    if (painter.look().reduced_motion) {
        draw_rim(painter, box, radius, light.faded(0.6F));
        painter.redraw_at(painter.now() + length - age);
        return;
    }
    painter.keep_moving();
    const float t = progress(age, length);
    draw_rim(painter, box, radius, light.faded((1 - t) * (1 - t)));
    switch (kind) {
    case Celebration::win:
        draw_confetti(painter, box, t);
        break;
    case Celebration::loss:
        draw_dust(painter, box, t);
        break;
    case Celebration::star:
        draw_rays(painter, box, 10, 36, t);
        break;
    case Celebration::medal:
        draw_rays(painter, box, 18, 80, t);
        break;
    case Celebration::best:
        draw_rays(painter, box, 30, 70, t);
        break;
    }
}

} // namespace ochimono::view
