#pragma once

#include "ochimono/engine/drills/drill.hpp"
#include "ochimono/engine/review/review.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

inline constexpr int drills_a_sitting = 10;

/// A sitting of one kind of drill. Those of a review's moments that make such a drill come first.
std::unique_ptr<Screen> drill_screen(Shell& shell, engine::DrillKind kind,
                                     const std::vector<engine::Moment>& own = {});

/// One that a friend has sent.
std::unique_ptr<Screen> friends_drill_screen(Shell& shell, const engine::Drill& drill);

/// How many drills from the player's own games are due today.
int drills_due(Shell& shell);

/// A sitting of those.
std::unique_ptr<Screen> due_drills_screen(Shell& shell);

} // namespace ochimono::ui
