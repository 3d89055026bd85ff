#pragma once

namespace ochimono::app {

/// Plays Classic from level 18 to level 29 with a top player's hands, and prints the scores.
void bench_classic();

} // namespace ochimono::app
