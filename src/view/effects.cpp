#include "ochimono/view/effects.hpp"

#include <cmath>
#include <numbers>

namespace ochimono::view {

void draw_sparks(Painter& painter, Vec from, float reach, Colour colour, int count, int seed, float t) {
    constexpr float golden_angle = 2.39996F; // spreads any number of them evenly
    for (int spark = 0; spark < count; ++spark) {
        const int number = seed * count + spark;
        const float angle = golden_angle * real(number);
        const float distance = reach * (0.55F + 0.15F * real(number * 7 % 4)) * ease_out(t);
        const float size = reach * (number % 2 == 0 ? 0.34F : 0.22F);
        const Vec at =
            from + Vec{std::cos(angle) * distance, std::sin(angle) * distance + reach * 0.5F * t * t};
        painter.art("spark", Box::around(at, size, size), colour.faded(1 - t * t));
    }
}

void draw_burst(Painter& painter, Vec centre, float reach, Colour colour, float t) {
    if (painter.look().reduced_motion) {
        return;
    }
    painter.art("glow", Box::around(centre, 2 * reach, 2 * reach), colour.faded(0.6F * (1 - t)));
    constexpr int rays = 16;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = 2 * std::numbers::pi_v<float> * real(ray) / rays;
        const float distance = reach * (0.4F + (ray % 2 == 0 ? 0.65F : 0.45F) * ease_out(t));
        const float size = ray % 2 == 0 ? 20 : 12;
        painter.art(
            "spark",
            Box::around(centre + Vec{std::cos(angle) * distance, std::sin(angle) * distance}, size, size),
            colour.faded(1 - t * t));
    }
}

void draw_cheer(Painter& painter, Box field, Colour colour, float t) {
    if (painter.look().reduced_motion) {
        return;
    }
    constexpr int rings = 5;
    for (int ring = 0; ring < rings; ++ring) {
        const float out = 3 * real(ring);
        const float strength = 1 - progress(ring, rings);
        painter.outline(field.inset(-out - 2), 12 + out, 3,
                        colour.faded(strength * strength * (1 - t) * (1 - t)));
    }
    constexpr int sparks = 28;
    for (int spark = 0; spark < sparks; ++spark) {
        const bool leftwards = spark % 2 == 0;
        const float out = 14 + (24 + 13 * real(spark * 5 % 9)) * ease_out(t);
        const float rise = (40 + 14 * real(spark * 3 % 5)) * ease_out(t) - 50 * t * t;
        const Vec at{leftwards ? field.x - out : field.right() + out,
                     field.bottom() - field.h * 0.9F * progress(spark, sparks) - rise};
        const float size = spark % 3 == 0 ? 20 : 12;
        painter.art("spark", Box::around(at, size, size), colour.faded(1 - t * t));
    }
}

Colour border_colour(Painter& painter, bool in_danger, Colour calm) {
    if (!in_danger || painter.look().reduced_motion) {
        return in_danger ? colour::danger : calm;
    }
    constexpr Tick period = 900;
    return colour::danger.faded(
        0.7F + 0.3F * std::sin(progress(painter.now() % period, period) * 2 * std::numbers::pi_v<float>));
}

} // namespace ochimono::view
