#pragma once

namespace ochimono::app {

/// The ladder of Duel: each CPU level against the one below, and its two ends against their yardsticks.
void bench_duel();

} // namespace ochimono::app
