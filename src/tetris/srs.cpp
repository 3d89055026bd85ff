#include "ochimono/tetris/srs.hpp"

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

} // namespace ochimono::tetris::srs
