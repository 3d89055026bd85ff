#pragma once

#include "ochimono/imports/imports.hpp"

#include <nlohmann/json_fwd.hpp>

namespace ochimono::imports::jstris {

bool is_replay(const nlohmann::json& file);

/// A solo game. A file has no totals, so it is held to its goal, its duration and the rules of movement.
Work<Game> read_file(const nlohmann::json& file);

} // namespace ochimono::imports::jstris
