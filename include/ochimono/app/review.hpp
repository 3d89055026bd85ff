#pragma once

#include "ochimono/engine/classic/hands.hpp"

#include <optional>
#include <string>

namespace ochimono::app {

/// `ochimono review`: prints what the engine thinks of a replay. Gives the exit code.
int review(const std::string& path, bool as_json, std::optional<int> seat, std::optional<int> round,
           engine::classic::Hands hands);

} // namespace ochimono::app
