#pragma once

#include "ochimono/engine/drills/drill_maker.hpp"

namespace ochimono::engine {

/// A short game that the engine plays against itself, of a sort that is rich in one kind of drill. It gives
/// each position with the moves that followed. For a tuck the pieces fall as at Classic's `level`.
Work<std::vector<GoodPlay>> play_source_game(DrillKind kind, std::uint32_t seed, int level,
                                             classic::Hands hands);

} // namespace ochimono::engine
