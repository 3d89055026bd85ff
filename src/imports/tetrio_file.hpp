#pragma once

#include "ochimono/imports/imports.hpp"

#include <nlohmann/json_fwd.hpp>

/// TETR.IO's rules and formats are facts that open implementations have gathered, chiefly Triangle.js.
namespace ochimono::imports::tetrio {

bool is_replay(const nlohmann::json& file);

/// A `.ttr` or a `.ttrm`, in the current container or the old one.
Work<Game> read_file(const nlohmann::json& file);

} // namespace ochimono::imports::tetrio
