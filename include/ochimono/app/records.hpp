#pragma once

#include <string>

namespace ochimono::app {

struct RecordsRequest {
    std::string mode; ///< empty for all
    bool json = false;
    bool csv = false;
};

/// `ochimono records`: prints the finished games in a data folder, newest first. Returns the exit status.
int print_records(const std::string& folder, const RecordsRequest& request);

} // namespace ochimono::app
