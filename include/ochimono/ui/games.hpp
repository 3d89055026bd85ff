#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/ui/screen.hpp"

#include <memory>

namespace ochimono::store {
struct Resumed;
}

namespace ochimono::ui {

/// Who has the second side in Versus.
struct Opponent {
    int cpu = 0;           ///< a level of the built-in bot, or 0
    std::string program{}; ///< an outside bot, or empty

    [[nodiscard]] bool is_person() const { return cpu == 0 && program.empty(); }
};

/// A game to be played.
struct GameRequest {
    game::Replay replay;       ///< its mode, seed and set-up. The handling comes from the settings.
    bool carry_on = false;     ///< go on, paused, from the end of the replay's inputs, with its own handling
    bool same_seed = false;    ///< for a retry
    std::string record_path{}; ///< where `--record` wants the game
    bool recorded = false;     ///< an earlier try is there already
    std::optional<Opponent> opponent{};              ///< if not the one last chosen
    std::shared_ptr<const store::Resumed> resumed{}; ///< the journal to go on writing, for Continue

    /// What Retry and Play again start.
    [[nodiscard]] GameRequest again() const;
};

/// With a fresh seed.
GameRequest new_game(const game::Mode& mode, const game::Setup& setup = {});

/// The screen that plays it.
std::unique_ptr<Screen> game_screen(Shell& shell, GameRequest request);

} // namespace ochimono::ui
