#pragma once

#include "ochimono/store/player_files.hpp"

// All of a player's files as one zip, laid out as a data folder. Both jobs run after every save so far, and
// waiting for the answer throws if nothing could be done.
namespace ochimono::store {

/// What an export took, or what an import brought that was new.
struct TransferReport {
    int games = 0;
    int games_played_further = 0;        ///< They were here already, at an earlier stage.
    std::vector<std::string> files{};    ///< The names of the others.
    std::vector<std::string> left_out{}; ///< A line for each file or part, with the name and cause.

    bool operator==(const TransferReport&) const = default;
};

os::Answer<TransferReport> export_data(PlayerFiles& files, const std::string& zip_path);

/// Merges a zip into the player's files. Nothing of theirs is lost, and doing it again changes nothing. A
/// file that cannot be used is left out alone. Call `PlayerFiles::reload` afterwards.
os::Answer<TransferReport> import_data(PlayerFiles& files, const std::string& zip_path,
                                       const ButtonNamer& namer);

} // namespace ochimono::store
