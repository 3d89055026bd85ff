#pragma once

#include <string>
#include <vector>

namespace ochimono::app {

/// `ochimono bench review FILE...`: holds the review of these games to the yardstick, and prints its table.
void bench_review_on(const std::vector<std::string>& files);

} // namespace ochimono::app
