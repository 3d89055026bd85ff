#include "ochimono/tetris/well.hpp"

#include <bit>

namespace ochimono::tetris {

bool Well::spawn(const Piece& fresh, Events& events) {
    piece = fresh;
    piece_in_play = true;
    events.push_back({.kind = Event::Kind::spawned, .cell = cell_of(piece.kind)});
    return fits(field, piece);
}

bool Well::shift(int direction, Events& events) {
    const bool went = try_move(field, piece, {direction, 0});
    if (went) {
        events.push_back({.kind = Event::Kind::shifted});
    }
    return went;
}

std::optional<int> Well::turn(const ShapeTable& table, Turn turn, std::span<const Point> kicks,
                              Events& events) {
    const auto kick = try_turn(field, piece, table, turn, kicks);
    if (kick) {
        events.push_back({.kind = Event::Kind::turned});
    }
    return kick;
}

bool Well::soft_drop(Events& events) {
    const bool went = fall();
    if (went) {
        events.push_back({.kind = Event::Kind::soft_dropped});
    }
    return went;
}

int Well::hard_drop(Events& events) {
    const int from = piece.anchor.y;
    piece = dropped(field, piece);
    const int rows = from - piece.anchor.y;
    events.push_back({.kind = Event::Kind::hard_dropped,
                      .cell = cell_of(piece.kind),
                      .cells = piece.cells(),
                      .count = rows});
    return rows;
}

void Well::lock(Events& events, int ceiling) {
    for (const Point cell : piece.cells()) {
        if (cell.y < ceiling) {
            field.set(cell, cell_of(piece.kind));
        }
    }
    field.mark_piece(piece.cells());
    piece_in_play = false;
    ++pieces;
    events.push_back({.kind = Event::Kind::locked, .cell = cell_of(piece.kind), .cells = piece.cells()});
}

Event Well::clear_rows() {
    const RowSet rows = field.full_rows();
    const int count = std::popcount(rows);
    field.remove_rows(rows);
    lines += count;
    four_lines += count >= 4 ? 1 : 0;
    return {.kind = Event::Kind::cleared,
            .rows = rows,
            .clear = {.lines = count, .perfect = count > 0 && field.stack_height() == 0}};
}

void Well::set_level(int new_level, Events& events) {
    if (new_level > level) {
        events.push_back({.kind = Event::Kind::level_up, .count = new_level});
    }
    level = new_level;
}

void Well::end(Status outcome) {
    status = outcome;
    piece_in_play = false;
    closing_rows = 0;
}

} // namespace ochimono::tetris
