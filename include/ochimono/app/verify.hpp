#pragma once

#include <string>

namespace ochimono::app {

struct VerifyOptions {
    bool strict = false;
    bool checksum = false;
    bool figures = false;
};

/// `ochimono verify`. Gives the exit status.
int verify(const std::string& path, VerifyOptions options);

} // namespace ochimono::app
