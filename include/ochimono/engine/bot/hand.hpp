#pragma once

#include "ochimono/engine/bot/position.hpp"
#include "ochimono/engine/movegen/path.hpp"

namespace ochimono::engine {

/// Taps the keys that take a piece to its place. It looks again before each, so gravity cannot mislead it: if
/// the place falls out of reach it makes for the next best.
class Hand {
  public:
    /// `wanted` is best first, for the piece that is in play.
    /// They were chosen when the floor had risen by `rows_risen`.
    explicit Hand(std::vector<Move> wanted, int rows_risen = 0)
        : wanted_(std::move(wanted)), rows_risen_(rows_risen) {}

    /// The next tap. `hard` means that the piece is ready, and repeats until it is dropped.
    Action next(const tetris::Modern& game);

    /// Every tap up to the next hold or hard drop, to be made in one tick. After none, `next` gives `hard`.
    std::vector<Action> burst(const tetris::Modern& game);

  private:
    /// Nothing if a hold must come first.
    std::optional<Path> route(const tetris::Modern& game);
    /// Notes where the piece is, and says whether it has been there before on its way to the same place.
    bool goes_in_circles(const tetris::Piece& piece);

    std::vector<Move> wanted_;
    std::vector<tetris::Piece> visited_;
    int rows_risen_;
    bool ready_ = false; // the last tap has left nothing to do but drop
};

} // namespace ochimono::engine
