#pragma once

#include "ochimono/tetris/srs.hpp"

namespace ochimono::engine {

/// Where a piece locks, and the spin that it makes there. (x, y) is its box, as in `tetris::srs`.
/// The members have no initialisers, so that a list of thousands costs nothing to make.
struct Placement {
    tetris::Kind kind;
    std::uint8_t rotation;
    std::int8_t x;
    std::int8_t y;
    Spin spin;

    static constexpr Placement of(const tetris::Piece& piece, Spin made = Spin::none) {
        return {piece.kind, static_cast<std::uint8_t>(piece.rotation),
                static_cast<std::int8_t>(piece.anchor.x), static_cast<std::int8_t>(piece.anchor.y), made};
    }

    /// The first rotation that lies on these cells, which are in reading order. Nothing if none does.
    static constexpr std::optional<Placement> covering(tetris::Kind kind, const tetris::Shape& cells) {
        for (int rotation = 0; rotation < 4; ++rotation) {
            const Point first = tetris::srs::shapes[index_of(kind)][rotation][0];
            const auto piece =
                make_piece(tetris::srs::shapes, kind, {cells[0].x - first.x, cells[0].y - first.y}, rotation);
            if (piece.cells() == cells) {
                return of(piece);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr tetris::Piece piece() const {
        return tetris::make_piece(tetris::srs::shapes, kind, {x, y}, rotation);
    }

    /// In reading order, so two rotations that cover the same cells give equal arrays.
    [[nodiscard]] tetris::Shape cells() const { return piece().cells(); }

    /// Whether it lies wholly above the visible rows, which ends the game.
    [[nodiscard]] bool locks_out() const;

    /// The same cells and spin. Unlike `==`, this does not tell an S from an S upside down.
    [[nodiscard]] bool same_as(const Placement& other) const {
        return spin == other.spin && cells() == other.cells();
    }

    bool operator==(const Placement&) const = default;
};

} // namespace ochimono::engine
