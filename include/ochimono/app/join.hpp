#pragma once

#include <optional>
#include <string>

namespace ochimono::app {

struct JoinOptions {
    std::string link; ///< Of a room, or of a server for a new room.
    bool new_room = false;
    std::string mode = "versus";
    std::optional<int> rounds;
    std::optional<int> cpu;
    std::string record_path;
    std::optional<std::string> rules{}; ///< A preset's name.
};

/// The ids of the modes that a room can play, joined by commas.
std::string online_mode_list();

/// Opens a room in the window, or seats a CPU in it for one match.
int join(const std::string& data_dir, const JoinOptions& options);

} // namespace ochimono::app
