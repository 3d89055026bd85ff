#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

enum class RecordsView : std::uint8_t { improvement, games };

/// How the player is getting on, and then their bests and history, each a way to its replay.
std::unique_ptr<Screen> records_screen(Shell& shell, RecordsView first = RecordsView::improvement);

} // namespace ochimono::ui
