#pragma once

#include "ochimono/store/notice.hpp"
#include "ochimono/store/record.hpp"

/// How screens speak of stored games, in the player's language.
namespace ochimono::ui {

inline constexpr std::size_t longest_listed_name = 16;

/// A room calls someone with no name "Player 2". This says so in the language, and leaves other names alone.
std::string player_name(const std::string& name);

/// Cuts short an imported name, which may be longer than a row has room for.
std::string listed_name(const std::string& name, std::size_t longest = longest_listed_name);

/// Such as "3:07" or "1:02:45".
std::string short_time(Tick time);

/// With its sign, such as "+1,200" or "−1.204".
std::string difference_text(game::Figure figure, std::int64_t difference);

/// The figure that stands for a whole game: the one that ranks its mode, or else the headline.
game::Figure main_figure(const game::Mode& mode);

/// Such as "Level 5・Endless". Empty for a game with none.
std::string options_text(const store::Record& record);

/// Its mode and its options, such as "Versus・vs Ren・First to 2".
std::string title_of(const store::Record& record);

/// A custom game's name: translated if it is a preset's, and "Custom" if it has none.
std::string custom_name(const std::string& name);

/// What was chosen for a game, such as "My game 1・100 lines" or "From level 5". It may be empty.
std::string setup_text(const game::Mode& mode, const game::Setup& setup);

/// One short name for a game: that of its custom rules, or else its mode's.
std::string game_name(const game::Mode& mode, const game::Setup& setup);

/// What stands under a game's name during play: its aim, or the name of its custom rules.
std::string aim_text(const game::Mode& mode, const game::Setup& setup);

/// What a daily challenge asks, such as "Clear 20 lines・No hold".
std::string challenge_text(const tetris::Variation& rules);

/// A game in one line of a list, such as "48,210", "Grade S4・41,300" or "2 – 1".
std::string headline_text(const store::Record& record);

/// Who won and how, such as "Lost by forfeit" or "Race: 2 of 5". Empty for a game played alone.
std::string outcome_text(const store::Record& record);

/// Everyone in a race, the winner first. Empty for any other game.
std::string racers_text(const store::Record& record);

/// Why a game cannot be a best, in a word or two. Empty if it can, or if its mode has no bests.
std::string mark_text(const store::Record& record);

/// Such as "Ren". Empty for a person.
std::string name_of(const game::Player& player);

/// What each seat is called. If `own` has just one, and its player has no name, that is "You".
std::array<std::string, most_seats> seat_names(const game::Setup& setup, game::Seats own = {});

/// Joins those that are not empty with dots.
std::string dotted(std::initializer_list<std::string> parts);

std::string notice_text(const store::Notice& notice);

} // namespace ochimono::ui
