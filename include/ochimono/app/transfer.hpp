#pragma once

#include <optional>
#include <string>
#include <vector>

// Both return the exit status, which is 1 if a file was left out of a zip.
namespace ochimono::app {

/// `ochimono export`: writes all of the player's files as a zip.
int export_data(const std::string& data_dir, const std::string& zip_path);

struct ImportRequest {
    std::vector<std::string> paths;
    std::optional<std::string> own_name;
    bool json = false;
};

/// `ochimono import`: adds other games' replays, and such zips. The status is 2 if a file or a round was
/// refused.
int import_files(const std::string& data_dir, const ImportRequest& request);

} // namespace ochimono::app
