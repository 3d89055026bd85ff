#pragma once

#include <compare>
#include <cstdint>

namespace ochimono::platform {

struct Colour {
    std::uint32_t rgb = 0xffffff;
    std::uint8_t alpha = 255;

    /// With its opacity multiplied by `opacity`, from 0 to 1.
    [[nodiscard]] constexpr Colour faded(float opacity) const {
        const float kept = opacity < 0 ? 0 : opacity;
        return {rgb, kept >= 1 ? alpha : static_cast<std::uint8_t>(static_cast<float>(alpha) * kept)};
    }
    [[nodiscard]] constexpr std::uint8_t red() const { return rgb >> 16 & 255; }
    [[nodiscard]] constexpr std::uint8_t green() const { return rgb >> 8 & 255; }
    [[nodiscard]] constexpr std::uint8_t blue() const { return rgb & 255; }

    auto operator<=>(const Colour&) const = default;
};

/// In the window's real pixels.
struct PixelRect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    auto operator<=>(const PixelRect&) const = default;
};

enum class Weight : std::uint8_t { regular, bold, heavy };

} // namespace ochimono::platform
