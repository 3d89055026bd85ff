#pragma once

#include "ochimono/engine/drills/drill.hpp"
#include "ochimono/game/share_code.hpp"
#include "ochimono/play/race.hpp"

/// What friends send in a link. None of it is ever saved among the player's games.
namespace ochimono::play {

/// A friend's game, and how it ended.
struct FriendsGame {
    game::Replay replay;
    game::Match last;
};

using Received = std::variant<FriendsGame, tetris::Variation, engine::Drill>;

/// Plays a game, or solves a drill. Throws `BadInput`.
Work<Received> receive(std::string text);

game::SharedDrill shared_form(const engine::Drill& drill);

/// The player's try at the same pieces: a race, if the mode has a clock.
GameRequest try_at(const game::Replay& challenge);

/// A game of the player's on a challenge's pieces.
struct OwnTry {
    game::Replay replay;
    game::Match last;
    std::optional<Lead> lead; ///< A puzzle has none.
};

/// The best of the latest: an answer to the challenge, or the game that it answers.
Work<std::optional<OwnTry>> own_try_at(store::Records& records, const game::Replay& challenge);

} // namespace ochimono::play
