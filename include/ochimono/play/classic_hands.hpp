#pragma once

#include "ochimono/engine/classic/hands.hpp"
#include "ochimono/store/choices.hpp"

namespace ochimono::play {

/// The hands that Classic's hint and review assume, as the player last chose them.
engine::classic::Hands classic_hands(const store::Choices& choices);
void set_classic_hands(store::Choices& choices, engine::classic::Hands hands);

} // namespace ochimono::play
