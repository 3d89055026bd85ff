#pragma once

#include "ochimono/game/json_reader.hpp"
#include "ochimono/game/modes.hpp"
#include "ochimono/game/outcome.hpp"

namespace ochimono::game {

Setup read_setup(const JsonPlace& place, const Mode& mode);

/// Leaves out what is at its default, but for the handling.
nlohmann::ordered_json write_setup(const Setup& setup, const Mode& mode);

std::string read_name(const JsonPlace& place, int longest);
Outcome read_outcome(const JsonPlace& place);

} // namespace ochimono::game
