#pragma once

#include "ochimono/engine/review/report_facts.hpp"

namespace ochimono::test {

/// Made-up facts that could be those of a game, in any mode that has a review.
engine::Facts random_facts(std::uint32_t seed);

} // namespace ochimono::test
