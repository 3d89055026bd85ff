#pragma once

#include <string>
#include <vector>

namespace ochimono::app {

/// `ochimono bench`: one section, or with no name all of them. Only `review` takes files. Gives the exit
/// status.
int bench(const std::string& section, const std::vector<std::string>& files);

/// The names that it takes, for the help.
std::string bench_sections();

/// The cost of a frame in the busiest scenes, drawn in memory with no GPU.
void bench_frames();

/// Ticks a second under each rule set.
void bench_rules();

} // namespace ochimono::app
