#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/modes.hpp"
#include "ochimono/game/outcome.hpp"

#include <string>

namespace ochimono::game {

inline constexpr int replay_format = 1;
inline constexpr std::size_t largest_replay = std::size_t{32} << 20; ///< bytes
inline constexpr Tick longest_game = one_minute * 60 * 24;
inline constexpr int most_recorded_rows = 999; ///< in one attack or the meter of an imported game

/// How a game was played by touch. One that had both counts as played by gestures.
enum class TouchPlay : std::uint8_t { none, buttons, gestures };

constexpr std::string_view word_of(TouchPlay touch) {
    constexpr std::array<std::string_view, 3> words{"", "buttons", "gestures"};
    return words[static_cast<std::size_t>(touch)];
}

/// `none` for any other word.
TouchPlay touch_named(std::string_view word);

/// Leaves out those that count key presses if the game was played by gestures, which have none to waste.
std::vector<Figure> fair_figures(std::vector<Figure> figures, TouchPlay touch);

/// A whole game: playing it again needs nothing else.
struct Replay {
    const Mode* mode = nullptr;
    int rules = 1; ///< The version of the mode's rules, counted from 1.
    std::uint32_t seed = 0;
    Setup setup{};
    std::vector<Input> inputs{}; ///< in time order
    Tick end = 0;                ///< the last tick to run
    std::string result{};        ///< a JSON object of what must come out the same, or empty
    std::string date{};          ///< UTC, ISO 8601, or empty
    bool assisted = false;       ///< undo, a hint or a take-over was used

    bool chosen_seed = false;         ///< the player named the seed, and so could have learnt its pieces
    std::optional<Outcome> outcome{}; ///< of an online game, which was judged elsewhere
    TouchPlay touch = TouchPlay::none;

    bool operator==(const Replay&) const = default;
};

/// A game yet to be played, under the mode's newest rules.
inline Replay new_replay(const Mode& mode, std::uint32_t seed, const Setup& setup = {}) {
    return {.mode = &mode, .rules = mode.newest_rules(), .seed = seed, .setup = setup};
}

/// Throws `BadInput`, naming the place and the cause: `NewerVersion` if a later release wrote it.
Replay parse_replay(std::string_view json);

std::string to_json(const Replay& replay);

/// The same two, for a job in the background. What they are given must outlive them.
Work<Replay> parse_replay_in_slices(std::string_view json);
Work<std::string> to_json_in_slices(const Replay& replay);

/// Reads a word such as "+left" or "point 3 1". Throws `BadInput`.
Input parse_action(std::string_view text);

/// An input as a replay lists it, such as `[50, "+left"]`.
std::string to_json(const Input& input);

} // namespace ochimono::game
