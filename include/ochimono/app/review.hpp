#pragma once

#include "ochimono/engine/classic/hands.hpp"

#include <optional>
#include <string>

namespace ochimono::app {

/// `ochimono review`: prints what the engine thinks of a replay, or if `is_brief` only the report. Gives the
/// exit code.
int review(const std::string& path, bool as_json, bool is_brief, std::optional<int> seat,
           std::optional<int> round, engine::classic::Hands hands);

} // namespace ochimono::app
