#pragma once

#include <string>

namespace ochimono::store {

/// Where a player's files live. A folder is made only when something is first saved in it.
struct Folders {
    std::string config; ///< settings
    std::string data;   ///< records, replays, progress

    /// Both are `data_dir` if that is given; otherwise they follow the XDG base directories.
    static Folders locate(const std::string& data_dir);
};

/// False only if it is certain that there is no such file, so that one we cannot see is never taken for
/// absent.
bool may_exist(const std::string& path);

} // namespace ochimono::store
