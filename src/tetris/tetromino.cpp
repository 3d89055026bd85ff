#include "ochimono/tetris/tetromino.hpp"

#include <algorithm>

namespace ochimono::tetris {

std::optional<Cell> cell_from_letter(char letter) {
    const auto found =
        cell_letters.find(letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter);
    return found == std::string_view::npos ? std::nullopt : std::optional(static_cast<Cell>(found));
}

std::optional<Kind> kind_from_letter(char letter) {
    const Cell cell = cell_from_letter(letter).value_or(empty_cell);
    return cell == empty_cell || cell == garbage_cell ? std::nullopt : std::optional(all_kinds[cell - 1]);
}

int Piece::leftmost_column() const {
    return std::ranges::min(cells(), {}, &Point::x).x;
}

int Piece::lowest_row() const {
    return anchor.y + std::min({offsets[0].y, offsets[1].y, offsets[2].y, offsets[3].y});
}

bool fits(const Field& field, const Piece& piece) {
    return std::ranges::all_of(piece.offsets,
                               [&](Point offset) { return field.is_free(piece.anchor + offset); });
}

bool try_commit(const Field& field, Piece& piece, const Piece& scratch) {
    if (!fits(field, scratch)) {
        return false;
    }
    piece = scratch;
    return true;
}

bool try_move(const Field& field, Piece& piece, Point by) {
    return try_commit(field, piece, moved(piece, by));
}

std::optional<int> try_turn(const Field& field, Piece& piece, const ShapeTable& table, Turn turn,
                            std::span<const Point> kicks) {
    const Piece scratch = turned(piece, table, turn);
    for (std::size_t kick = 0; kick < kicks.size(); ++kick) {
        if (try_commit(field, piece, moved(scratch, kicks[kick]))) {
            return static_cast<int>(kick);
        }
    }
    return std::nullopt;
}

bool is_resting(const Field& field, const Piece& piece) {
    return !fits(field, moved(piece, {0, -1}));
}

Piece dropped(const Field& field, Piece piece) {
    while (try_move(field, piece, {0, -1})) {
    }
    return piece;
}

} // namespace ochimono::tetris
