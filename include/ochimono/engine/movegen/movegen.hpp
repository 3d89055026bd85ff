#pragma once

#include "ochimono/engine/movegen/board.hpp"

#include <optional>

namespace ochimono::engine {

struct Listing {
    bool spins = true;   ///< otherwise each set of cells comes once, with no spin
    bool vectors = true; ///< use the processor's wider instructions if it has them; the list is the same
    tetris::OtherSpins other_spins = tetris::OtherSpins::none;
};

/// Every placement that keys can reach from where the game brings a piece in, with tucks and kicks, given
/// all the time it needs. No two have both the same cells and the same spin. Those that lock out are
/// included, and there are none if the piece cannot appear. Of rotations that cover the same cells, the
/// first stands for all.
///
///     for (const Placement& placement : Placements(board, Kind::T, Kicks::srs_plus)) ...
class Placements {
  public:
    Placements(const Board& board, tetris::Kind kind, tetris::Kicks kicks, Listing listing = {});

    [[nodiscard]] const Placement* begin() const { return list_.data(); }
    [[nodiscard]] const Placement* end() const { return list_.data() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Placement& operator[](std::size_t index) const { return list_[index]; }

  private:
    // A piece can rest on every other row at most: in 34 pairs of rotation and column, with three spins.
    std::array<Placement, std::size_t{34} * 3 * Board::height / 2> list_;
    std::size_t size_ = 0;
};

/// The size of that list, without making it.
std::size_t count_placements(const Board& board, tetris::Kind kind, tetris::Kicks kicks,
                             Listing listing = {});

/// The piece as the player first has it: on row 20, and then a row lower if it fits. Nothing on a block out.
std::optional<tetris::Piece> entering(const Board& board, tetris::Kind kind);

} // namespace ochimono::engine
