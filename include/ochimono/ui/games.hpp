#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/ui/screen.hpp"

#include <memory>

namespace ochimono::store {
struct Resumed;
}

namespace ochimono::ui {

/// A game to be played.
struct GameRequest {
    game::Replay replay;       ///< its mode, seed and set-up. The handling comes from the settings.
    bool carry_on = false;     ///< go on, paused, from the end of the replay's inputs, with its own handling
    bool same_seed = false;    ///< for a retry
    std::string record_path{}; ///< where `--record` wants the game
    bool recorded = false;     ///< an earlier try is there already
    std::string bot{}; ///< the program that is the opponent, if that is an outside bot; never from a file
    std::shared_ptr<const store::Resumed> resumed{}; ///< the journal to go on writing, for Continue

    /// What Retry and Play again start.
    [[nodiscard]] GameRequest again() const;
};

/// With a fresh seed.
GameRequest new_game(const game::Mode& mode, const game::Setup& setup = {});

/// The screen that plays it.
std::unique_ptr<Screen> game_screen(Shell& shell, GameRequest request);

} // namespace ochimono::ui
