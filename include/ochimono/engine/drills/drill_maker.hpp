#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/engine/drills/drill.hpp"

/// A drill's goal is whatever a good line of play achieves, so whoever does as well passes.
namespace ochimono::engine {

/// A position in some game, and good play from there.
struct GoodPlay {
    tetris::Setup setup{}; ///< with all of the queue that could be seen
    std::vector<Move> line{};
    int incoming = 0;
};

/// A drill from the engine's own games, as near to `rating` as a few tries come. The same arguments give the
/// same drill.
Work<Drill> make_drill(DrillKind kind, int rating, std::uint32_t seed, classic::Hands hands = {});

/// A drill that the better play passes, and that no play passes after the move that was `played`. Nothing if
/// the position has no such drill of this kind.
Work<std::optional<Drill>> drill_against(DrillKind kind, GoodPlay better, std::optional<Placement> played,
                                         classic::Hands hands = {});

} // namespace ochimono::engine
