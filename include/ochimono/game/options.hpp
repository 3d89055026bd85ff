#pragma once

#include "ochimono/game/replay.hpp"

namespace ochimono::game {

/// The choices in a set-up that make it another contest, such as the starting level, as a JSON object that is
/// the same text for the same choices. Handling and kicks are the player's taste, and not among them.
/// An imported game also has who played it ("by"), and "own" if that is the player.
std::string options_of(const Replay& replay);

/// Whether the game starts from a given board, queue, hold or balls, or a chosen seed, or has no dealer.
bool has_given_start(const Replay& replay);

struct Option {
    std::string key;
    std::string value; ///< empty for one that is only on or off; for a custom game, its name
};

/// Takes apart what `options_of` made.
std::vector<Option> list_options(std::string_view options);

} // namespace ochimono::game
