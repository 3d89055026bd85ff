#pragma once

#include "ochimono/engine/bot/position.hpp"

#include <functional>

/// Lessons and openers.
namespace ochimono::engine::learn {

struct OutlinePiece {
    tetris::Kind kind{};
    tetris::Shape cells{}; ///< in reading order

    bool operator==(const OutlinePiece&) const = default;
};

/// Pieces that are to be placed, in any order. One that waits for a row to clear is in two parts until then.
class Outline {
  public:
    Outline() = default;
    explicit Outline(std::vector<OutlinePiece> pieces) : pieces_(std::move(pieces)) {}

    /// The pieces whose letters a picture shows. Two alike that touch may differ in letter case. Throws
    /// `BadInput` if the letters are not whole pieces.
    static Outline read(const tetris::Rows& picture);
    /// Where these moves put their pieces.
    static Outline of(const Board& board, std::span<const Move> moves);

    /// Takes a piece that has locked off the outline. False if it was not part of it.
    bool tick_off(const Placement& placement);
    /// Follows rows that have cleared.
    void remove_rows(RowSet rows);

    [[nodiscard]] const std::vector<OutlinePiece>& pieces() const { return pieces_; }
    [[nodiscard]] bool empty() const { return pieces_.empty(); }

  private:
    std::vector<OutlinePiece> pieces_;
};

/// Only the picture's `X`s.
tetris::Rows stack_in(tetris::Rows picture);

/// Left for right, and so J for L and S for Z.
tetris::Rows mirrored(tetris::Rows picture);

/// Moves that build each stage in turn, with hold, tucks and spins, and that `accepts` accepts. Each stage is
/// drawn on the board as the last one leaves it. The positions that it tries are taken off `budget`, if
/// there is one.
std::optional<std::vector<Move>> build(const Position& position, std::span<const Outline> stages,
                                       const std::function<bool(std::span<const Move>)>& accepts,
                                       int* budget = nullptr);

} // namespace ochimono::engine::learn
