#pragma once

#include <string>

namespace ochimono::os {

/// Where a player's files live. A folder is made only when something is first saved in it.
struct Folders {
    std::string config; ///< Holds the settings.
    std::string data;   ///< Holds everything else: records, replays and progress.

    /// Both are `data_dir` if that is given; otherwise they are the usual ones.
    static Folders locate(const std::string& data_dir);
    /// Under the XDG base directories, or APPDATA.
    static Folders usual();
};

/// Where a browser saves files. It need not exist.
std::string downloads_folder();

/// The folder that holds the running program, or nothing if the system does not say.
std::string program_folder();

} // namespace ochimono::os
