#include "ochimono/os/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace ochimono::os {

std::vector<std::string> open_terminal(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void report_failure(const std::string& line) noexcept {
    std::fprintf(stderr, "ochimono: %s\n", line.c_str());
}

} // namespace ochimono::os
