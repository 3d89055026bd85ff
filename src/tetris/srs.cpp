#include "ochimono/tetris/srs.hpp"

#include <algorithm>

namespace ochimono::tetris::srs {

Spin spin_after_turn(const Field& field, const Piece& piece, Turn turn, int kick) {
    if (piece.kind != Kind::T) {
        return Spin::none;
    }
    // Clockwise from the top left, so that corners r and r + 1 lie beside the tip in rotation r.
    constexpr std::array<Point, 4> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
    const auto filled = [&](int corner) {
        return field.is_free(piece.anchor + corners[(piece.rotation + corner) % 4]) ? 0 : 1;
    };
    const int front = filled(0) + filled(1);
    if (front + filled(2) + filled(3) < 3) {
        return Spin::none;
    }
    const bool fifth_test = turn != Turn::half && kick == 4;
    return front == 2 || fifth_test ? Spin::full : Spin::mini;
}

Spin other_spin(const Field& field, const Piece& piece, OtherSpins rule) {
    constexpr std::array<Point, 4> ways{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    const auto is_open = [&](Point way) { return fits(field, moved(piece, way)); };
    if (rule == OtherSpins::none || piece.kind == Kind::O || std::ranges::any_of(ways, is_open)) {
        return Spin::none;
    }
    return rule == OtherSpins::mini ? Spin::mini : Spin::full;
}

} // namespace ochimono::tetris::srs
