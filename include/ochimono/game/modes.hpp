#pragma once

#include "ochimono/game/aim.hpp"
#include "ochimono/game/duel.hpp"
#include "ochimono/game/figures.hpp"
#include "ochimono/game/setup.hpp"
#include "ochimono/game/versus.hpp"
#include "ochimono/tetris/classic.hpp"
#include "ochimono/tetris/emperor.hpp"
#include "ochimono/tetris/master.hpp"

#include <variant>

namespace ochimono::game {

template <RuleSet... RuleSets>
using AnyOf = std::variant<RuleSets...>;

/// The state of a game under any rule set.
using Rules =
    AnyOf<tetris::Emperor, tetris::Modern, tetris::Classic, tetris::Master, Versus, drops::Drops, Duel>;

/// Starts a game under one version of a mode's rules.
using StartRules = Rules (*)(std::uint32_t seed, const Setup& setup);

/// Decides a mode's menu, its music and the keys of its set-up.
enum class Game : std::uint8_t { tetris, drops };

constexpr std::string_view word_of(Game game) {
    constexpr std::array<std::string_view, 2> words{"tetris", "drops"};
    return words[static_cast<std::size_t>(game)];
}

enum class Controls : std::uint8_t {
    piece,  ///< The rules see each press and release, and make their own repeats.
    cursor, ///< The rules see taps and the pointer. A held arrow taps again and again.
};

/// Which part of the engine reviews a mode.
enum class JudgeKind : std::uint8_t { none, modern, classic, drops };

/// What the screen offers beside the game itself.
enum class ToolsKind : std::uint8_t { none, practice, finesse_drill, classic_hint, drops_hint, calm, puzzle };

enum class Opening : std::uint8_t { countdown, any_key, at_once };

/// Where the set-up of a mode of puzzles comes from. The seed of such a game is the puzzle's number in its
/// book, or the day counted from 1970.
enum class Puzzles : std::uint8_t { none, book, daily, chains };

/// Which figure makes one game better than another.
struct Ranking {
    Figure figure;
    bool lower_wins = false; ///< then only a game that was won counts
};

inline constexpr std::int64_t any_finish = 0; ///< As a medal's target.

/// A row of the table of modes: the only place that knows one mode from another. Its texts are in English.
struct Mode {
    std::string_view id;
    std::string_view name;
    std::string_view aim;       ///< under the name during play. Here and in the blurb, "{}" is the length.
    std::string_view blurb;     ///< on its card
    std::string_view icon{};    ///< as `view::draw_mode_icon` reads it
    std::string_view scenery{}; ///< in assets/art/scenery; empty if its levels or stages bring their own
    std::string_view
        source{}; ///< The other game that it is imported from, such as "TETR.IO". Empty for ours.
    Game game = Game::tetris;
    int seats = 1;
    /// Rules 1 come first. A change that would alter a released replay's result is added as a new version.
    std::vector<StartRules> versions{};
    Controls controls = Controls::piece;
    ToolsKind tools = ToolsKind::none;
    bool timed = true;             ///< Time matters, so play goes on after a pause only with a countdown.
    bool reads_held_turns = false; ///< Its rules turn a new piece for a key that is already down.
    Opening opening = Opening::countdown;
    Puzzles puzzles = Puzzles::none;
    bool dealt_by_day = false;      ///< Its seed is the day, which decides its board, rules and goal.
    std::vector<Action> actions{};  ///< those that do something, for the list of controls
    int board_width = 10;           ///< for checking a set-up
    int board_height = 40;          ///< for checking a set-up
    std::vector<int> levels{};      ///< those that a set-up may start at, rising; none if it has no say
    std::vector<int> menu_levels{}; ///< those that the mode list offers
    bool may_be_endless = false;
    std::vector<int> lengths{}; ///< the lines that the mode list offers; none if a set-up has no say
    bool may_be_custom = false; ///< a set-up may vary its rules
    /// The rules of a custom game whose set-up gives none. Such a mode is listed with the custom games.
    std::optional<tetris::Variation> preset{};
    std::optional<Ranking> ranking{};
    /// What the ranking figure must reach for each medal, from iron up. With `lengths`, it is for each line.
    std::vector<std::int64_t> medals{};
    int bests_since_rules = 1; ///< Games under earlier rules have bests of their own.
    bool online = false;       ///< A room may pick it. A mode for one is then raced, by its ranking.
    Tick attack_delay = 0;     ///< In a mode for two: nothing that one side does reaches the other sooner.
    JudgeKind judge = JudgeKind::none;
    Aim judged_for = Aim::score;       ///< by hints and reviews
    std::vector<Figure> left_panel{};  ///< from top to bottom
    std::vector<Figure> right_panel{}; ///< from top to bottom
    std::vector<Figure> results{}; ///< shown afterwards and kept in the records; the first is the headline
    std::vector<Figure> details{}; ///< kept too, and shown one step further in
    Figure pace = Figure::score;   ///< what a plot of the game follows

    [[nodiscard]] int newest_rules() const { return static_cast<int>(versions.size()); }
    /// The results, and then the details.
    [[nodiscard]] std::vector<Figure> kept_figures() const;
};

/// In the order of the menus.
std::span<const Mode> modes();

/// Those that hold games from elsewhere. No menu starts one, and they have no bests.
std::span<const Mode> imported_modes();

/// One of `modes`, in any letter case. Throws `BadInput`, listing them, if there is none.
const Mode& mode_to_play(std::string_view id);

/// The same, or one of `imported_modes`.
const Mode& mode_named(std::string_view id);

} // namespace ochimono::game
