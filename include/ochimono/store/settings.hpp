#pragma once

#include "ochimono/core/looks.hpp"
#include "ochimono/tetris/setup.hpp"

#include <string>
#include <vector>

namespace ochimono::store {

/// A set of controls. The two of Versus share a keyboard, and so do the two of Duel.
enum class Scheme : std::uint8_t { tetris, drops, player_1, player_2, duel_1, duel_2, game };
inline constexpr std::array<std::string_view, 7> scheme_words{"tetris", "drops",  "player_1", "player_2",
                                                              "duel_1", "duel_2", "game"};

/// Names of keys by their place on a US keyboard, such as "Left Shift", and of pad buttons, such as "Pad A".
using Buttons = std::vector<std::string>;
inline constexpr std::size_t most_buttons = 16; ///< The limit for one action.

struct Binding {
    Scheme scheme;
    std::string_view action; ///< An action's word, or "pause" or "retry" in the `game` scheme.
    Buttons buttons;

    bool operator==(const Binding&) const = default;
};

std::vector<Binding> default_bindings();

enum class Renderer : std::uint8_t { automatic, gpu, software };

/// A replay with no `safe_lock` has no guard, but a player starts with one.
inline constexpr tetris::Handling default_handling{.safe_lock = 100};

/// One of two people who play at one machine.
struct SeatSettings {
    std::string name{};
    bool own_handling = false; ///< If false, the seat uses the shared handling and `handling` is only kept.
    tetris::Handling handling = default_handling;

    bool operator==(const SeatSettings&) const = default;
};

enum class TouchScheme : std::uint8_t { gestures, buttons };

/// The buttons that touch has for Tetris.
inline constexpr std::array touch_actions{Action::left, Action::right, Action::down, Action::hard,
                                          Action::cw,   Action::ccw,   Action::flip, Action::hold};

/// How far each of those has been moved from its usual place: in points, right and down, before mirroring.
using ButtonMoves = std::array<Point, touch_actions.size()>;
inline constexpr int longest_button_move = 2000;

struct Settings {
    std::vector<Binding> bindings = default_bindings();
    tetris::Handling handling = default_handling;
    std::array<SeatSettings, 2> seats{};

    TouchScheme touch_scheme = TouchScheme::gestures;
    int touch_sensitivity = 100; ///< percent
    bool touch_mirrored = false;
    ButtonMoves upright_buttons{};
    ButtonMoves wide_buttons{};

    int music_volume = 60;   ///< percent
    int effects_volume = 70; ///< percent
    int audio_buffer = 512;  ///< samples

    bool fullscreen = false;
    Renderer renderer = Renderer::automatic;
    bool vsync = false;
    int frame_cap = 0; ///< frames a second; 0 follows the display

    bool ghost = true;
    bool slide_preview = true;
    bool reduced_motion = false;
    bool patterns = false;
    bool high_contrast = false;
    Skin skin = Skin::automatic;
    Grid grid = Grid::dots;
    int ghost_strength = 60; ///< percent
    int board_size = 100;    ///< percent
    bool backdrops = true;
    bool more_figures = false;
    int language = 0; ///< A row of `languages`, counted from 1. With 0 it is the system's.

    std::string page{}; ///< The address of a published page, in place of the one that the build names.
    /// For rooms in a browser. See `net::Meeting`.
    std::vector<std::string> trackers{"default"};
    std::vector<std::string> ice_servers{"default"};

    /// `seat` is 0 or 1.
    [[nodiscard]] tetris::Handling handling_of(int seat) const;

    [[nodiscard]] const Buttons& buttons(Scheme scheme, std::string_view action) const;

    /// The other bindings that one press of `button` would also set off when `binding` is in use.
    [[nodiscard]] std::vector<const Binding*> conflicts(const Binding& binding,
                                                        std::string_view button) const;

    bool operator==(const Settings&) const = default;
};

constexpr bool is_pad_button(std::string_view button) {
    return button.starts_with("Pad ");
}

} // namespace ochimono::store
