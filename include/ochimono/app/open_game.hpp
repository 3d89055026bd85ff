#pragma once

#include "ochimono/imports/imports.hpp"

namespace ochimono::app {

/// A replay of ours or another game's file. Each round that is left out gets a line on standard error.
imports::Game open_game(const std::string& path);

/// Prints the code of a challenge.
int share(const std::string& path);

} // namespace ochimono::app
