#pragma once

#include <string>

namespace ochimono::app {

struct PerftRequest {
    std::string queue;
    std::string board; ///< rows between slashes, top first
    bool list = false;
};

/// `ochimono perft`. Gives the exit status.
int perft(const PerftRequest& request);

} // namespace ochimono::app
