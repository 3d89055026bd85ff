#pragma once

#include <string>

namespace ochimono::app {

struct PcRequest {
    std::string board;
    std::string queue;
    int bag = 0;
    std::string kicks = "srs";
    bool json = false;
};

/// `ochimono pc`: prints how often a board can be emptied.
int pc(const PcRequest& request);

/// Times the finder from an empty board.
void bench_perfect_clears();

} // namespace ochimono::app
