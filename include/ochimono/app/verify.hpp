#pragma once

#include <string>

namespace ochimono::app {

/// `ochimono verify`. Gives the exit status.
int verify(const std::string& path);

} // namespace ochimono::app
