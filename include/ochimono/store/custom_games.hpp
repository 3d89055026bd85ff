#pragma once

#include "ochimono/tetris/variation.hpp"

#include <string>
#include <vector>

namespace ochimono::store {

inline constexpr std::size_t most_custom_games = 100;

/// A player's own games, as `customs.json` keeps them. Each has a name that no other has, nor any preset.
using CustomGames = std::vector<tetris::Variation>;

/// Adds, replaces, renames or removes one game.
struct CustomChange {
    std::string old_name{};                  ///< Of the game that goes, if any does.
    std::optional<tetris::Variation> game{}; ///< What takes its place, and that of any namesake.

    void apply_to(CustomGames& games) const;
};

/// Empty if there is no file. Throws `BadInput`, naming the file, if it is damaged or from a newer version.
CustomGames load_custom_games(const std::string& path);

/// Makes the changes to the file as it is now. Throws as `load_custom_games` and `os::write_file` do.
void update_custom_games(const std::string& path, const std::vector<CustomChange>& changes);

} // namespace ochimono::store
