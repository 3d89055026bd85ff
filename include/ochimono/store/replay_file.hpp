#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/imports/imports.hpp"

namespace ochimono::store {

/// Whether a file's text is meant as a replay of ours. It may throw `BadInput` for bad syntax.
bool is_own_replay(std::string_view text);

/// A replay of ours, which lists no `rounds`, or another game's file. Throws `BadInput` or `NewerVersion`,
/// naming the file, the place and the cause.
Work<imports::Game> load_game(std::string path);

/// The same, for a caller with nobody to tell of a round that was left out.
Work<game::Replay> load_replay_in_slices(std::string path);
game::Replay load_replay(const std::string& path);

} // namespace ochimono::store
