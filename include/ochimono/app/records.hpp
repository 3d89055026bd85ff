#pragma once

#include <string>

namespace ochimono::app {

struct RecordsRequest {
    std::string mode; ///< empty for all
    bool json = false;
    bool csv = false;
};

/// `ochimono records`: prints the finished games, newest first. Returns the exit status.
int print_records(const std::string& data_dir, const RecordsRequest& request);

} // namespace ochimono::app
