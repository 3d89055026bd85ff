#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ochimono::game {

/// What makes one placement better than another.
enum class Aim : std::uint8_t {
    attack, ///< send the most garbage, and outlast what comes in
    score,
    sprint, ///< a clean stack, no soft drops, and the last line soon
    dig,    ///< the fewest pieces for each row of garbage
};

constexpr std::string_view word_of(Aim aim) {
    constexpr std::array<std::string_view, 4> words{"attack", "score", "sprint", "dig"};
    return words[static_cast<std::size_t>(aim)];
}

} // namespace ochimono::game
