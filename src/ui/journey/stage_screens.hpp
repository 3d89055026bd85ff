#pragma once

#include "ochimono/engine/journey/stages.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// Whether the player has just read the stage's card, or is to be shown it first.
enum class Briefing : std::uint8_t { seen, wanted };

/// Plays a stage, after whatever of Drops' own lessons it needs. It belongs right over the map.
std::unique_ptr<Screen> stage_screen(Shell& shell, const engine::journey::Stage& stage, Briefing briefing);

} // namespace ochimono::ui
