#pragma once

#include "ochimono/game/fumen.hpp"

namespace ochimono::ui {

class Shell;

/// Starts a game of Zen from the first page.
void open_fumen(Shell& shell, std::vector<game::fumen::Page> pages);

} // namespace ochimono::ui
