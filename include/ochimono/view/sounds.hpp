#pragma once

#include "ochimono/core/event.hpp"

#include <string>
#include <vector>

namespace ochimono::view {

/// The effects to play for a frame's events, each once. The second player's small moves are silent.
std::vector<std::string> sounds_for(const Events& events);

} // namespace ochimono::view
