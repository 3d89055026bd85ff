#pragma once

#include "ochimono/game/session.hpp"

#include <memory>
#include <string>

namespace ochimono::store {
struct Resumed;
}

namespace ochimono::play {

/// A game to be played.
struct GameRequest {
    game::Replay replay;       ///< Its mode, seed and set-up.
    bool from_end = false;     ///< Go on from the end of the replay's inputs, with the replay's own handling.
    bool same_seed = false;    ///< A retry deals the same pieces.
    std::string record_path{}; ///< Where `--record` wants the game.
    bool recorded = false;     ///< An earlier try is there already.
    std::string bot{};         ///< The program that plays an outside bot's seat. It never comes from a file.
    std::shared_ptr<const store::Resumed> resumed{}; ///< For Continue: the journal to go on writing.
    /// The board beside the player's shows their best, if they have one. The pieces are fresh, so this game
    /// can be the next best.
    bool races_best = false;
    std::shared_ptr<const game::Replay> race{}; ///< Or it shows this game: see `race_against`.
    /// With `from_end`: the replay, played to its end already, so that the first frame need not do it.
    std::shared_ptr<const game::Session> played{};
    bool changed_puzzle = false; ///< With `from_end`: its balls are not those that its number names.

    /// A new game like this one, and so under the newest rules.
    [[nodiscard]] GameRequest afresh() const;

    /// What Retry and Play again start: that, unless the game was taken over from a replay or a review. It is
    /// then taken over again at the same position.
    [[nodiscard]] GameRequest again() const;
};

/// With a fresh seed.
GameRequest new_game(const game::Mode& mode, const game::Setup& setup = {});
GameRequest new_custom_game(const tetris::Variation& variation);

/// With the seed that the player has named, if any. Every try then deals the same, and none can be a best.
GameRequest with_seed(GameRequest request, std::optional<std::uint32_t> seed);

/// Whether a mode is for one and has a clock, so that a recording of it can be played beside.
bool can_race(const game::Mode& mode);

/// A game beside `other`, from its start, on its pieces and under its rules. Those pieces are known, so it
/// cannot be a best.
GameRequest race_against(const game::Replay& other);

/// The same game, with the player's best beside it.
inline GameRequest racing_best(GameRequest request) {
    request.races_best = true;
    return request;
}

} // namespace ochimono::play
