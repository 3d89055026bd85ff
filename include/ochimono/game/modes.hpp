#pragma once

#include "ochimono/game/aim.hpp"
#include "ochimono/game/figures.hpp"
#include "ochimono/game/setup.hpp"
#include "ochimono/tetris/classic.hpp"
#include "ochimono/tetris/emperor.hpp"
#include "ochimono/tetris/master.hpp"
#include "ochimono/tetris/versus.hpp"

#include <variant>

namespace ochimono::game {

/// A game under any rule set. Each has `apply`, `tick` and `status`.
using Rules = std::variant<tetris::Emperor, tetris::Modern, tetris::Classic, tetris::Master, tetris::Versus,
                           drops::Drops>;

/// The entry of the title menu that leads to a mode.
enum class Family : std::uint8_t { tetris, drops, versus };

enum class Opening : std::uint8_t { countdown, any_key, at_once };

/// Where the set-up of a mode of puzzles comes from. The seed of such a game is the puzzle's number in the
/// book, or the day counted from 1970.
enum class Puzzles : std::uint8_t { none, book, daily };

/// Which figure makes one game better than another.
struct Ranking {
    Figure figure;
    bool lower_wins = false; ///< then only a game that was won counts
};

/// A row of the table of modes: the only place that knows one mode from another. Its texts are in English.
struct Mode {
    std::string_view id;
    std::string_view name;
    std::string_view aim;   ///< under the name during play
    std::string_view blurb; ///< in the mode list
    Family family = Family::tetris;
    int rules = 1; ///< raised by any change that would alter a released replay's result
    Rules (*start)(std::uint32_t seed, const Setup& setup) = nullptr;
    Opening opening = Opening::countdown;
    Puzzles puzzles = Puzzles::none;
    std::vector<Action> actions{};  ///< those that do something, for the list of controls
    int board_width = 10;           ///< for checking a set-up
    int board_height = 40;          ///< for checking a set-up
    std::vector<int> levels{};      ///< those that a set-up may start at, rising; none if it has no say
    std::vector<int> menu_levels{}; ///< those that the mode list offers
    bool may_be_endless = false;
    std::optional<Ranking> ranking{};
    Aim judged_for = Aim::score;       ///< by hints and reviews
    std::vector<Figure> left_panel{};  ///< from top to bottom
    std::vector<Figure> right_panel{}; ///< from top to bottom
    std::vector<Figure> results{}; ///< shown afterwards and kept in the records; the first is the headline
    Figure pace = Figure::score;   ///< what a plot of the game follows
};

/// In the order of the menus.
std::span<const Mode> modes();

/// In any letter case. Throws `BadInput`, listing the modes, if there is none.
const Mode& mode_named(std::string_view id);

} // namespace ochimono::game
