#pragma once

#include "ochimono/core/event.hpp"
#include "ochimono/tetris/setup.hpp"

/// The Super Rotation System: Modern's shapes, spawns, kicks and spins. y runs up.
namespace ochimono::tetris::srs {

inline constexpr int width = 10;
inline constexpr int height = 40;

inline constexpr ShapeTable shapes = shapes_from({{
    {"..../####/..../....", "..#./..#./..#./..#.", "..../..../####/....", ".#../.#../.#../.#.."},
    {"##/##", "##/##", "##/##", "##/##"},
    {".#./###/...", ".#./.##/.#.", ".../###/.#.", ".#./##./.#."},
    {".##/##./...", ".#./.##/..#", ".../.##/##.", "#../##./.#."},
    {"##./.##/...", "..#/.##/.#.", ".../##./.##", ".#./##./#.."},
    {"#../###/...", ".##/.#./.#.", ".../###/..#", ".#./.#./##."},
    {"..#/###/...", ".#./.#./.##", ".../###/#..", "##./.#./.#."},
}});

/// The piece as it appears, with its lowest cells on row 20. It then drops one row if it can.
constexpr Piece spawned(Kind kind) {
    constexpr std::array<Point, 7> anchors{{{3, 18}, {4, 20}, {3, 19}, {3, 19}, {3, 19}, {3, 19}, {3, 19}}};
    return make_piece(shapes, kind, anchors[index_of(kind)]);
}

/// The offsets that one turn tries, in order.
struct KickList {
    std::array<Point, 6> offsets{};
    std::size_t count = 0;

    [[nodiscard]] constexpr std::span<const Point> tests() const { return {offsets.data(), count}; }
};

/// Indexed by the rotation that the turn starts from.
using KickTable = std::array<KickList, 4>;

/// Every list starts with a try in place.
template <class... Points>
constexpr KickList in_place_then(Points... kicks) {
    return {{Point{}, kicks...}, sizeof...(kicks) + 1};
}

// clang-format off
using P = Point;
inline constexpr KickTable common_cw{
    in_place_then(P{-1, 0}, P{-1, 1}, P{ 0,-2}, P{-1,-2}), // 0 to R
    in_place_then(P{ 1, 0}, P{ 1,-1}, P{ 0, 2}, P{ 1, 2}), // R to 2
    in_place_then(P{ 1, 0}, P{ 1, 1}, P{ 0,-2}, P{ 1,-2}), // 2 to L
    in_place_then(P{-1, 0}, P{-1,-1}, P{ 0, 2}, P{-1, 2}), // L to 0
};
inline constexpr KickTable common_ccw{
    in_place_then(P{ 1, 0}, P{ 1, 1}, P{ 0,-2}, P{ 1,-2}), // 0 to L
    in_place_then(P{ 1, 0}, P{ 1,-1}, P{ 0, 2}, P{ 1, 2}), // R to 0
    in_place_then(P{-1, 0}, P{-1, 1}, P{ 0,-2}, P{-1,-2}), // 2 to R
    in_place_then(P{-1, 0}, P{-1,-1}, P{ 0, 2}, P{-1, 2}), // L to 2
};
inline constexpr KickTable common_half{
    in_place_then(P{ 0, 1}, P{ 1, 1}, P{-1, 1}, P{ 1, 0}, P{-1, 0}), // 0 to 2
    in_place_then(P{ 1, 0}, P{ 1, 2}, P{ 1, 1}, P{ 0, 2}, P{ 0, 1}), // R to L
    in_place_then(P{ 0,-1}, P{-1,-1}, P{ 1,-1}, P{-1, 0}, P{ 1, 0}), // 2 to 0
    in_place_then(P{-1, 0}, P{-1, 2}, P{-1, 1}, P{ 0, 2}, P{ 0, 1}), // L to R
};
inline constexpr KickTable i_cw{
    in_place_then(P{-2, 0}, P{ 1, 0}, P{-2,-1}, P{ 1, 2}), // 0 to R
    in_place_then(P{-1, 0}, P{ 2, 0}, P{-1, 2}, P{ 2,-1}), // R to 2
    in_place_then(P{ 2, 0}, P{-1, 0}, P{ 2, 1}, P{-1,-2}), // 2 to L
    in_place_then(P{ 1, 0}, P{-2, 0}, P{ 1,-2}, P{-2, 1}), // L to 0
};
inline constexpr KickTable i_ccw{
    in_place_then(P{-1, 0}, P{ 2, 0}, P{-1, 2}, P{ 2,-1}), // 0 to L
    in_place_then(P{ 2, 0}, P{-1, 0}, P{ 2, 1}, P{-1,-2}), // R to 0
    in_place_then(P{ 1, 0}, P{-2, 0}, P{ 1,-2}, P{-2, 1}), // 2 to R
    in_place_then(P{-2, 0}, P{ 1, 0}, P{-2,-1}, P{ 1, 2}), // L to 2
};
inline constexpr KickTable i_plus_cw{
    in_place_then(P{ 1, 0}, P{-2, 0}, P{-2,-1}, P{ 1, 2}), // 0 to R
    in_place_then(P{-1, 0}, P{ 2, 0}, P{-1, 2}, P{ 2,-1}), // R to 2
    in_place_then(P{ 2, 0}, P{-1, 0}, P{ 2, 1}, P{-1,-2}), // 2 to L
    in_place_then(P{ 1, 0}, P{-2, 0}, P{ 1,-2}, P{-2, 1}), // L to 0
};
inline constexpr KickTable i_plus_ccw{
    in_place_then(P{-1, 0}, P{ 2, 0}, P{ 2,-1}, P{-1, 2}), // 0 to L
    in_place_then(P{-1, 0}, P{ 2, 0}, P{-1,-2}, P{ 2, 1}), // R to 0
    in_place_then(P{-2, 0}, P{ 1, 0}, P{-2, 1}, P{ 1,-2}), // 2 to R
    in_place_then(P{ 1, 0}, P{-2, 0}, P{ 1, 2}, P{-2,-1}), // L to 2
};
inline constexpr KickTable i_half{
    in_place_then(P{ 0, 1}), // 0 to 2
    in_place_then(P{ 1, 0}), // R to L
    in_place_then(P{ 0,-1}), // 2 to 0
    in_place_then(P{-1, 0}), // L to R
};
// clang-format on

inline constexpr KickList in_place_only = in_place_then();
inline constexpr KickList refused{};

/// Plain SRS has no half turn, so its list for one is empty.
constexpr const KickList& kicks_for(Kicks system, Kind kind, int from, Turn turn) {
    if (turn == Turn::half && system == Kicks::srs) {
        return refused;
    }
    if (kind == Kind::O) {
        return in_place_only;
    }
    if (turn == Turn::half) {
        return (kind == Kind::I ? i_half : common_half)[from];
    }
    if (kind != Kind::I) {
        return (turn == Turn::cw ? common_cw : common_ccw)[from];
    }
    if (system == Kicks::srs) {
        return (turn == Turn::cw ? i_cw : i_ccw)[from];
    }
    return (turn == Turn::cw ? i_plus_cw : i_plus_ccw)[from];
}

/// The spin that a piece has made if it locks straight after this turn, which used the kick at `kick`.
Spin spin_after_turn(const Field& field, const Piece& piece, Turn turn, int kick,
                     OtherSpins rule = OtherSpins::none);

/// The spin that a kind makes by turning into a place where it cannot slide any way.
Spin spin_when_stuck(Kind kind, OtherSpins rule);

/// That spin, if the piece that has just turned is in such a place.
Spin other_spin(const Field& field, const Piece& piece, OtherSpins rule);

} // namespace ochimono::tetris::srs
