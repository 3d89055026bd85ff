#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>
#include <string>

namespace ochimono::ui {

/// The map, at the next stage.
std::unique_ptr<Screen> journey_screen(Shell& shell);

/// Such as "3-4 Dig to daylight", in the player's language.
std::string next_stage_words(Shell& shell);

/// Opens the map, and the next stage over it.
void play_next_stage(Shell& shell);

/// Whether any stage has a star.
bool has_begun_journey(Shell& shell);

} // namespace ochimono::ui
