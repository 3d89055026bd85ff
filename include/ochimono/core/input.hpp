#pragma once

#include "ochimono/core/time.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace ochimono {

enum class Action : std::uint8_t {
    left,
    right,
    down,
    up,
    hard,
    cw,
    ccw,
    flip,
    hold,
    pop,
    point,
    finish,
    swap_left,
    swap_right,
    swap_down,
    swap_up,
    // The rest tell what happened in another game, whose timing our rules cannot play. See `tetris::Modern`.
    recorded, ///< While it is held, the game follows these, and keys are only counted.
    place,    ///< The piece's leftmost `column` and lowest `row`, after `amount` quarter turns clockwise.
    exchange, ///< with the hold
    spin,     ///< The next lock makes the `Spin` numbered `amount`.
    rise,     ///< A row with a hole in `column` rises with the next place or lock.
    lock,     ///< The piece drops and locks, for an attack of `amount`.
    meter,    ///< `amount` rows are waiting.
    points,   ///< The score grows by `amount`.
    top_out,
};

/// The words that files use, in the order of `Action`.
inline constexpr auto action_words = std::to_array<std::string_view>(
    {"left",     "right", "down",   "up",        "hard",       "cw",        "ccw",     "flip",     "hold",
     "pop",      "point", "finish", "swap left", "swap right", "swap down", "swap up", "recorded", "place",
     "exchange", "spin",  "rise",   "lock",      "meter",      "points",    "top out"});

constexpr std::string_view word_of(Action action) {
    return action_words[static_cast<std::size_t>(action)];
}

/// The swap that goes the way of an arrow.
constexpr Action swap_towards(Action arrow) {
    return static_cast<Action>(static_cast<int>(Action::swap_left) + static_cast<int>(arrow));
}

constexpr bool is_arrow(Action action) {
    return action <= Action::up;
}
constexpr bool is_swap(Action action) {
    return action >= Action::swap_left && action <= Action::swap_up;
}

/// A seat is one player's place in a game.
inline constexpr int most_seats = 2;

/// A tap is a press and a release in one tick.
enum class Edge : std::uint8_t { tap, press, release };

/// The one way into a game, for keyboard, pad, mouse, replay and bot alike.
struct Input {
    Tick tick = 0;
    Action action = Action::left;
    Edge edge = Edge::tap;
    std::uint8_t seat = 0;   ///< Counted from 0. Files and screens count from 1.
    std::uint8_t column = 0; ///< from 1, for the actions that have one
    std::uint8_t row = 0;    ///< likewise
    std::uint16_t amount = 0;

    [[nodiscard]] constexpr bool presses() const { return edge != Edge::release; }
    [[nodiscard]] constexpr bool releases() const { return edge != Edge::press; }

    bool operator==(const Input&) const = default;
};

/// An action that is already down when a game starts.
struct Held {
    Action action = Action::left;
    Tick duration = 0;

    bool operator==(const Held&) const = default;
    OCHIMONO_CHECKSUM(Held, action, duration)
};

} // namespace ochimono
