#pragma once

#include "ochimono/core/field.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace ochimono::tetris {

enum class Kind : std::uint8_t { I, O, T, S, Z, J, L };
inline constexpr std::array all_kinds{Kind::I, Kind::O, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L};

/// The letter of each cell value: empty, the seven kinds, garbage.
inline constexpr std::string_view cell_letters = ".IOTSZJLX";
inline constexpr Cell garbage_cell = 8;

constexpr int index_of(Kind kind) {
    return static_cast<int>(kind);
}
constexpr Cell cell_of(Kind kind) {
    return static_cast<Cell>(index_of(kind) + 1);
}
constexpr char letter_of(Kind kind) {
    return cell_letters[cell_of(kind)];
}

/// Both take either letter case.
std::optional<Cell> cell_from_letter(char letter);
std::optional<Kind> kind_from_letter(char letter);

using Shape = std::array<Point, 4>;

/// The offsets of every kind in each of its four rotations, worked out at compile time.
using ShapeTable = std::array<std::array<Shape, 4>, all_kinds.size()>;
using ShapePictures = std::array<std::array<std::string_view, 4>, all_kinds.size()>;

/// Reads a picture such as ".#./###/...": rows top first, offsets from its bottom-left corner, in reading
/// order.
constexpr Shape shape_from(std::string_view picture) {
    Point at;
    for (const char mark : picture) {
        at.y += mark == '/' ? 1 : 0;
    }
    Shape shape{};
    std::size_t found = 0;
    for (const char mark : picture) {
        if (mark == '#') {
            shape[found++] = at;
        }
        at = mark == '/' ? Point{0, at.y - 1} : Point{at.x + 1, at.y};
    }
    return shape;
}

constexpr ShapeTable shapes_from(const ShapePictures& pictures) {
    ShapeTable table{};
    for (std::size_t kind = 0; kind < table.size(); ++kind) {
        for (std::size_t rotation = 0; rotation < 4; ++rotation) {
            table[kind][rotation] = shape_from(pictures[kind][rotation]);
        }
    }
    return table;
}

/// Quarter turns clockwise.
enum class Turn : std::uint8_t { cw = 1, half = 2, ccw = 3 };

constexpr int rotation_after(int rotation, Turn turn) {
    return (rotation + static_cast<int>(turn)) % 4;
}

/// The falling piece. It is never written into the field until it locks.
struct Piece {
    Kind kind = Kind::I;
    int rotation = 0;
    Point anchor;
    Shape offsets{};

    [[nodiscard]] constexpr Shape cells() const {
        return {anchor + offsets[0], anchor + offsets[1], anchor + offsets[2], anchor + offsets[3]};
    }
    [[nodiscard]] int lowest_row() const;
    [[nodiscard]] int leftmost_column() const;

    bool operator==(const Piece&) const = default;
    OCHIMONO_CHECKSUM(Piece, kind, rotation, anchor, offsets)
};

constexpr Piece make_piece(const ShapeTable& table, Kind kind, Point anchor, int rotation = 0) {
    return {kind, rotation, anchor, table[index_of(kind)][rotation]};
}

/// A turn swaps in another row of the table; nothing is computed.
constexpr Piece turned(const Piece& piece, const ShapeTable& table, Turn turn) {
    return make_piece(table, piece.kind, piece.anchor, rotation_after(piece.rotation, turn));
}

constexpr Piece moved(Piece piece, Point by) {
    piece.anchor = piece.anchor + by;
    return piece;
}

bool fits(const Field& field, const Piece& piece);

/// Every move is built in a scratch piece, and copied to the real one only if it fits.
bool try_commit(const Field& field, Piece& piece, const Piece& scratch);
bool try_move(const Field& field, Piece& piece, Point by);

/// Tries the turned piece at each kick in order, and gives the index of the one that fitted.
std::optional<int> try_turn(const Field& field, Piece& piece, const ShapeTable& table, Turn turn,
                            std::span<const Point> kicks);

bool is_resting(const Field& field, const Piece& piece);

/// Where the piece would come to rest: its ghost.
Piece dropped(const Field& field, Piece piece);

} // namespace ochimono::tetris
