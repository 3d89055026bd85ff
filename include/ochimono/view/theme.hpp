#pragma once

#include "ochimono/platform/pixels.hpp"

#include <array>

namespace ochimono::view {

using platform::Colour;
using platform::Weight;

namespace colour {

inline constexpr Colour glow{0x2c2c60};
inline constexpr Colour night{0x101122};
inline constexpr Colour well{0x0b0c1a};
inline constexpr Colour card{0x15162e};
inline constexpr Colour border{0x3b3f6e};
inline constexpr Colour raised{0x2b2e57};
inline constexpr Colour lit{0x484d88};
inline constexpr Colour paper{0xf5f1e8};
inline constexpr Colour ink{0x16172e};
inline constexpr Colour soft_ink{0x464b78};
inline constexpr Colour muted{0x9498ba};
inline constexpr Colour amber{0xffc857};
inline constexpr Colour good{0x62d96f};
inline constexpr Colour danger{0xff5d6c};
inline constexpr Colour white{0xffffff};

/// By cell value: empty, I, O, T, S, Z, J, L, garbage.
inline constexpr std::array<Colour, 9> tiles{
    {{0}, {0x42cbdc}, {0xf8cf4b}, {0xb47af0}, {0x63cf6b}, {0xf65e6d}, {0x5687f5}, {0xf7993e}, {0x757a9b}}};

/// By kind, to match the drawings.
inline constexpr std::array<Colour, 11> balls{{{0},
                                               {0xff5d6c},
                                               {0xffd54a},
                                               {0x4fd69c},
                                               {0x5da3ff},
                                               {0xc18bff},
                                               {0xff9440},
                                               {0x3fdfec},
                                               {0xff8fd4},
                                               {0xc6cddd},
                                               {0x8a8794}}};

/// What a colour of the theme becomes under the high-contrast setting.
constexpr Colour in_high_contrast(Colour plain) {
    constexpr std::array<std::array<Colour, 2>, 8> swaps{{{glow, {0x08080f}},
                                                          {night, {0x000000}},
                                                          {well, {0x000000}},
                                                          {card, {0x000000}},
                                                          {border, {0xc8cbe8}},
                                                          {muted, {0xdfe1f5}},
                                                          {soft_ink, {0x000000}},
                                                          {paper, white}}};
    for (const auto& swap : swaps) {
        if (swap[0].rgb == plain.rgb) {
            return {swap[1].rgb, plain.alpha};
        }
    }
    return plain;
}

} // namespace colour

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 18;
    Weight weight = Weight::regular;
    Colour colour = colour::paper;
    Align align = Align::left;
    float tracking = 0; ///< extra space after each letter
    bool caps = false;
    bool ornament = false; ///< It keeps its size on a phone, where other small text grows.
    bool tabular =
        false; ///< digits of one width, drawn singly: a running figure neither shakes nor fills the cache

    template <class Value>
    [[nodiscard]] constexpr TextStyle with(Value TextStyle::* member, Value value) const {
        TextStyle changed = *this;
        changed.*member = value;
        return changed;
    }
    [[nodiscard]] constexpr TextStyle in(Colour other) const { return with(&TextStyle::colour, other); }
    [[nodiscard]] constexpr TextStyle sized(float other) const { return with(&TextStyle::size, other); }
    [[nodiscard]] constexpr TextStyle aligned(Align other) const { return with(&TextStyle::align, other); }
    [[nodiscard]] constexpr TextStyle centred() const { return aligned(Align::centre); }
    [[nodiscard]] constexpr TextStyle to_right() const { return aligned(Align::right); }
};

namespace style {

inline constexpr TextStyle headline{.size = 64, .weight = Weight::heavy};
inline constexpr TextStyle number{.size = 34, .weight = Weight::bold, .tabular = true};
inline constexpr TextStyle call_out{.size = 30, .weight = Weight::heavy, .caps = true};
inline constexpr TextStyle menu{.size = 30, .weight = Weight::bold};
inline constexpr TextStyle heading{.size = 24, .weight = Weight::bold};
inline constexpr TextStyle strong{.size = 18, .weight = Weight::bold};
inline constexpr TextStyle body{.size = 18};
inline constexpr TextStyle small{.size = 15, .colour = colour::muted};
inline constexpr TextStyle label{
    .size = 14, .weight = Weight::bold, .colour = colour::muted, .tracking = 1.8F, .caps = true};

} // namespace style

} // namespace ochimono::view
