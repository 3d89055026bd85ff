#pragma once

namespace ochimono::app {

/// Plays each CPU level against the one below, and prints the ladder, and each rival's pace and style.
void bench_rivals();

} // namespace ochimono::app
