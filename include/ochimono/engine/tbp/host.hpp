#pragma once

#include "ochimono/engine/players/cpu_player.hpp"
#include "ochimono/os/program.hpp"

namespace ochimono::engine {

/// An outside bot has no hands, so its keys all come at once and the piece then waits for its turn to drop.
inline constexpr HandSpeed outside_speed{.piece = 400};

struct TimeLimits {
    Tick thinking = 100;           ///< before it is asked for each move
    Tick timeout = 5 * one_second; ///< for any answer

    /// With this, thinking is measured in CPU time and added up here, so that a busy machine favours nobody.
    /// The bot is suspended between its moves, and what it takes too much comes off its next move.
    std::chrono::microseconds* cpu_time = nullptr;
};

/// The game's end of the Tetris Bot Protocol. The game must be under plain SRS. Nothing is sent or awaited
/// before the first move is wanted.
std::unique_ptr<Mind> outside_mind(std::unique_ptr<os::Program> program, TimeLimits limits);

} // namespace ochimono::engine
