#pragma once

#include "ochimono/play/online_game.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// A screen is still drawn while it fades, which may be after the room's own has gone.
using SharedGame = std::shared_ptr<play::OnlineGame>;

/// The room's present match, for one who plays in it or watches it.
std::unique_ptr<Screen> match_screen(Shell& shell, SharedGame game);
bool is_match_screen(const Screen& screen);

/// The results of the room's match, which must have its outcome.
std::unique_ptr<Screen> outcome_screen(Shell& shell, SharedGame game);
bool is_outcome_screen(const Screen& screen);

} // namespace ochimono::ui
