#pragma once

#include "ochimono/game/modes.hpp"

namespace ochimono::game {

// Each game's rows of the table of modes, in the order of its menu.
std::vector<Mode> tetris_modes();
std::vector<Mode> custom_modes();
std::vector<Mode> drops_modes();

/// The details of any game under Modern rules.
std::vector<Figure> modern_details();

} // namespace ochimono::game
