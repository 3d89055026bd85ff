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

Colour border_colour(Painter& painter, bool in_danger) {
    if (!in_danger || painter.look().reduced_motion) {
        return in_danger ? colour::danger : colour::border;
    }
    constexpr Tick period = 900;
    return colour::danger.faded(
        0.7F + 0.3F * std::sin(progress(painter.now() % period, period) * 2 * std::numbers::pi_v<float>));
}

} // namespace ochimono::view
