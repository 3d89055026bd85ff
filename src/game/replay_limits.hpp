#pragma once

#include <string_view>

namespace ochimono::game {

/// Throws `BadInput` for a replay that is nested too deep or lasts too long. It only skims the text: parsing
/// as far as such a fault at the end of the largest file would take more than a second.
void skim_for_limits(std::string_view json);

} // namespace ochimono::game
