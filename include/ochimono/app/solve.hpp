#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ochimono::app {

/// Prints the fewest pops that empty a Drops field. Returns the exit status: 1 if the budget ran out first.
int solve(const std::string& balls, std::optional<std::int64_t> budget);

} // namespace ochimono::app
