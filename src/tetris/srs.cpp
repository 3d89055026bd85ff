#include "ochimono/tetris/srs.hpp"

#include <algorithm>

namespace ochimono::tetris::srs {

Spin spin_after_turn(const Field& field, const Piece& piece, Turn turn, int kick, OtherSpins rule) {
    if (piece.kind != Kind::T) {
        return other_spin(field, piece, rule);
    }
    // Clockwise from the top left, so that corners r and r + 1 lie beside the tip in rotation r.
    constexpr std::array<Point, 4> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
    const auto filled = [&](int corner) {
        return field.is_free(piece.anchor + corners[(piece.rotation + corner) % 4]) ? 0 : 1;
    };
    const int front = filled(0) + filled(1);
    if (front + filled(2) + filled(3) < 3) {
        return other_spin(field, piece, rule);
    }
    const bool fifth_test = turn != Turn::half && kick == 4;
    return front == 2 || fifth_test ? Spin::full : Spin::mini;
}

Spin spin_when_stuck(Kind kind, OtherSpins rule) {
    using enum OtherSpins;
    if (kind == Kind::T) {
        return rule == mini_plus || rule == full_plus ? Spin::mini : Spin::none;
    }
    if (kind == Kind::O || rule == none) {
        return Spin::none;
    }
    return rule == mini || rule == mini_plus ? Spin::mini : Spin::full;
}

Spin other_spin(const Field& field, const Piece& piece, OtherSpins rule) {
    constexpr std::array<Point, 4> ways{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    const auto is_open = [&](Point way) { return fits(field, moved(piece, way)); };
    const Spin spin = spin_when_stuck(piece.kind, rule);
    return spin == Spin::none || std::ranges::any_of(ways, is_open) ? Spin::none : spin;
}

} // namespace ochimono::tetris::srs
