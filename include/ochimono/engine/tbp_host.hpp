#pragma once

#include "ochimono/engine/channel.hpp"
#include "ochimono/engine/cpu_player.hpp"

namespace ochimono::engine {

/// An outside bot has no hands, so its keys all come at once and the piece then waits for its turn to drop.
inline constexpr Pace outside_pace{.piece = 400};

struct Allowance {
    Tick thinking = 100;            ///< before it is asked for each move
    Tick patience = 5 * one_second; ///< for any answer
};

/// The game's end of the Tetris Bot Protocol. The game must be under plain SRS. Nothing is sent or awaited
/// before the first move is wanted.
std::unique_ptr<Mind> outside_mind(std::unique_ptr<Channel> channel, Allowance allowance);

} // namespace ochimono::engine
