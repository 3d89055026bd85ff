#pragma once

#include "ochimono/play/network.hpp"

namespace ochimono::app {

/// This system's ways to other machines.
play::Network real_network();

} // namespace ochimono::app
