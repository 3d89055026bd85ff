#pragma once

#include "ochimono/imports/imports.hpp"
#include "ochimono/store/choices.hpp"
#include "ochimono/store/records.hpp"

// Games from TETR.IO and Jstris in a data folder, and which of their seats is the player's.
namespace ochimono::store {

inline constexpr std::string_view originals_folder = "originals";

/// The player's name in each of the other games, by `Mode::source`. A source that is absent has not been
/// asked about, and an empty name stands for none.
using OwnNames = std::map<std::string_view, std::string>;

OwnNames own_names(const Choices& choices);
void remember_own_names(Choices& choices, const OwnNames& names);

/// Makes the player's seat of an imported game the owner's, and every other `remote`. A game for one with no
/// name is the player's. True if anything changed.
bool seat_owner(game::Replay& replay, const OwnNames& names);

struct ImportedGame {
    std::string name{}; ///< Of its record. It follows from what was played, and not from the file.
    const game::Mode* mode = nullptr;
    std::array<std::string, most_seats> players{};
    std::vector<imports::PlayerRound> rounds{};
    std::vector<std::string> left_out{}; ///< The cause for each round that was.
    bool is_new = false;
    std::string file{}; ///< For the caller to fill in.
};

/// Keeps the other game's `text`, then its replay and then its record, unless they are there already. Throws
/// `BadInput` if it is refused, and as `Records` does. The job may be dropped after any slice.
Work<ImportedGame> import_game(Records* records, std::string text, OwnNames names);

struct NameCount {
    std::string name;
    int games = 0;
};

/// The names in the games from one source, the most frequent first.
Work<std::vector<NameCount>> imported_names(Records* records, std::string_view source);

/// Applies `seat_owner` to the games that were imported earlier. Gives a line for each that could not be read
/// or written.
Work<std::vector<std::string>> reseat_games(Records* records, OwnNames names);

} // namespace ochimono::store
