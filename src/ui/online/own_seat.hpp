#pragma once

#include "ochimono/game/setup.hpp"
#include "ochimono/ui/kit/menu.hpp"

/// What the player brings to every room.
namespace ochimono::ui {

/// The player's name and handling.
game::Seat online_seat(const store::Settings& settings);

/// Asks for a name.
Row online_name_row(Shell& shell);

} // namespace ochimono::ui
