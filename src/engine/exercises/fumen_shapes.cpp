#include "fumen_shapes.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/exercises/outline.hpp"

#include <algorithm>

namespace ochimono::engine::learn {
namespace {

using game::fumen::Page;

constexpr std::size_t most_played_pieces = 50; // As many as a board holds.

Field field_of(const Page& page) {
    return tetris::field_from(tetris::rows_of(page.field), Board::width, Board::height);
}

// Takes the first page, and those that go on from it, off `pages`. Their pieces join its picture, as if no
// row had cleared. A page with a board of its own shows something else, such as the next bag.
tetris::Rows take_picture(std::span<const Page>& pages) {
    Field field = field_of(pages.front());
    Board board(field);
    std::vector<Move> moves;
    do {
        if (const Page& page = pages.front(); page.piece && page.locks) {
            board.place(moves.emplace_back(Move{Placement::of(*page.piece)}).placement);
        } else if (page.locks) {
            board.remove_rows(board.full_rows());
        }
        pages = pages.subspan(1);
    } while (!pages.empty() && Board(field_of(pages.front())) == board && moves.size() < most_played_pieces);

    const Outline played = Outline::of(Board(field), moves);
    for (const OutlinePiece& piece : played.pieces()) {
        for (const Point cell : piece.cells) {
            if (!field.is_free(cell)) {
                throw BadInput("the pieces of its pages overlap");
            }
            field.set(cell, cell_of(piece.kind));
        }
    }
    return tetris::rows_of(field);
}

// People draw variants one above another, with empty rows between. The lowest comes first.
std::vector<tetris::Rows> drawings_in(const tetris::Rows& picture) {
    std::vector<tetris::Rows> drawings(1);
    for (const std::string& row : picture) {
        if (row.find_first_not_of('.') == std::string::npos) {
            drawings.emplace_back();
        } else {
            drawings.back().push_back(row);
        }
    }
    std::erase(drawings, tetris::Rows());
    std::ranges::reverse(drawings);
    return drawings;
}

std::size_t count_cells(const tetris::Rows& picture, std::string_view marks) {
    std::size_t count = 0;
    for (const std::string& row : picture) {
        count += std::ranges::count_if(row, [&](char mark) { return marks.find(mark) != std::string::npos; });
    }
    return count;
}

} // namespace

std::size_t coloured_cells(const tetris::Rows& picture) {
    return count_cells(picture, "IOTSZJL");
}

std::vector<tetris::Rows> shapes_in(std::span<const Page> pages) {
    while (!pages.empty()) {
        std::vector<tetris::Rows> drawings = drawings_in(take_picture(pages));
        if (drawings.empty() || coloured_cells(drawings.front()) == 0) {
            continue;
        }
        // A smaller drawing shows only the part that differs, and is no shape to build on the floor.
        std::erase_if(drawings, [lowest = drawings.front()](const tetris::Rows& drawing) {
            return coloured_cells(drawing) != coloured_cells(lowest) ||
                   count_cells(drawing, "X") != count_cells(lowest, "X");
        });
        return drawings;
    }
    return {};
}

} // namespace ochimono::engine::learn
