#pragma once

#include "ochimono/ui/kit/next_stage.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>
#include <string>

namespace ochimono::ui {

/// The map, at the next stage.
std::unique_ptr<Screen> journey_screen(Shell& shell);

/// Such as "3-4 Dig to daylight", in the player's language.
std::string next_stage_words(Shell& shell);

} // namespace ochimono::ui
