#pragma once

#include "ochimono/sockets/host.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ochimono::sockets {

struct ServeOptions {
    std::string address = "127.0.0.1";
    int port = usual_port;
    std::optional<std::string> web{}; ///< The browser's build, in place of the installed one.
    std::vector<std::string> proxies{};
};

/// Prints the server's address, and serves until SIGTERM or SIGINT.
int serve(const ServeOptions& options);

} // namespace ochimono::sockets
