#pragma once

#include "ochimono/drops/drops.hpp"
#include "ochimono/game/opponent.hpp"
#include "ochimono/tetris/setup.hpp"

namespace ochimono::game {

/// Everything but the seed that decides how a game starts.
struct Setup {
    tetris::Setup tetris{};
    drops::Setup drops{};
    int rounds = 1; ///< the wins that take a Versus match
    Opponent opponent{};

    bool operator==(const Setup&) const = default;
};

} // namespace ochimono::game
