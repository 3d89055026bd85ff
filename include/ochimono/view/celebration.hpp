#pragma once

#include "ochimono/view/painter.hpp"

namespace ochimono::view {

enum class Celebration : std::uint8_t { win, loss, star, medal, best };

/// For `Shell::play`, once, as it starts.
constexpr std::string_view sound_of(Celebration kind) {
    constexpr std::array<std::string_view, 5> sounds{"win", "lose", "star", "medal", "best"};
    return sounds.at(static_cast<std::size_t>(kind));
}

constexpr Tick length_of(Celebration kind) {
    constexpr std::array<Tick, 5> lengths{1100, 900, 600, 1200, 1200};
    return lengths.at(static_cast<std::size_t>(kind));
}

/// Marks a moment round `box`, which is the field, the star, the medal or the figure, and draws nothing
/// inside it. It asks for frames until it is over. With a negative `age` it waits for its start. With reduced
/// motion it is a still rim of light.
void draw_celebration(Painter& painter, Box box, Celebration kind, Tick age);

} // namespace ochimono::view
