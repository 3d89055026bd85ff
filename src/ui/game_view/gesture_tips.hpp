#pragma once

#include "ochimono/play/playable.hpp"
#include "ochimono/ui/kit/shell.hpp"

/// The first game teaches the gestures one at a time, in the empty field. Each tip goes as soon as it is
/// done.
namespace ochimono::ui {

void note_gesture(store::Choices& choices, const play::Gesture& gesture);

void draw_gesture_tip(Painter& painter, Box field, Shell& shell, const play::Playable& game, int seat);

} // namespace ochimono::ui
