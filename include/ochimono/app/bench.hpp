#pragma once

#include <string>

namespace ochimono::app {

/// `ochimono bench`: one section, or with no name all of them. Gives the exit status.
int bench(const std::string& section);

/// The names that it takes, for the help.
std::string bench_sections();

/// The cost of a frame in the busiest scenes, drawn in memory with no GPU.
void bench_frames();

/// Ticks a second under each rule set.
void bench_rules();

} // namespace ochimono::app
