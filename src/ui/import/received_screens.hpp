#pragma once

#include "ochimono/play/challenges.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// A friend's figures beside the player's own on the same pieces, and the ways to watch, race and answer.
std::unique_ptr<Screen> challenge_screen(Shell& shell, play::FriendsGame theirs);

/// A friend's custom game, to play or to keep.
std::unique_ptr<Screen> friends_rules_screen(Shell& shell, tetris::Variation rules);

} // namespace ochimono::ui
