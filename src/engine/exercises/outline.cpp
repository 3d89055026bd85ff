#include "ochimono/engine/exercises/outline.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/bot/perfect_clear.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/movegen/movegen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::engine::learn {
namespace {

using tetris::Kind;

/// Splits cells, which are in reading order, into pieces of one kind.
bool split(const std::vector<Point>& cells, Kind kind, std::vector<OutlinePiece>& pieces) {
    if (cells.size() == 4) { // It may be in two parts.
        pieces.push_back({kind, {cells[0], cells[1], cells[2], cells[3]}});
    }
    if (cells.size() <= 4 || cells.size() % 4 != 0) {
        return cells.size() % 4 == 0;
    }
    for (const tetris::Shape& offsets : tetris::srs::shapes[index_of(kind)]) {
        const tetris::Piece piece{.anchor = {cells[0].x - offsets[0].x, cells[0].y - offsets[0].y},
                                  .offsets = offsets};
        std::vector<Point> rest = cells;
        if (std::erase_if(rest, [&](Point cell) { return std::ranges::count(piece.cells(), cell) > 0; }) ==
            4) {
            pieces.push_back({kind, piece.cells()});
            return split(rest, kind, pieces);
        }
    }
    return false;
}

/// Depth first. Outlines allow few orders, so most tries end within a few pieces.
class Builder {
  public:
    Builder(std::span<const Outline> stages, const std::function<bool(std::span<const Move>)>& accepts)
        : stages_(stages), accepts_(accepts) {}

    bool build_from(const Position& position, Outline rest, std::size_t next_stage) {
        while (rest.empty() && next_stage < stages_.size()) {
            rest = stages_[next_stage++];
        }
        if (rest.empty()) {
            return accepts_(moves_);
        }
        if (position.queue.empty() || ++tries_ > most_tries) {
            return false;
        }
        const auto other = position.after_hold();
        return try_piece(position, rest, next_stage, position.queue.front(), false) ||
               (other && try_piece(position, rest, next_stage, *other, true));
    }

    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] int tries() const { return tries_; }

  private:
    static constexpr int most_tries = 5000;

    bool try_piece(const Position& position, const Outline& outline, std::size_t next_stage, Kind kind,
                   bool hold) {
        if (std::ranges::count(outline.pieces(), kind, &OutlinePiece::kind) == 0) {
            return false;
        }
        for (const Placement& placement : Placements(position.board, kind, position.kicks)) {
            if (std::ranges::count(outline.pieces(), OutlinePiece{kind, placement.cells()}) == 0) {
                continue;
            }
            Outline rest = outline;
            rest.tick_off(placement);
            Board locked = position.board;
            locked.lock(placement);
            rest.remove_rows(locked.full_rows());
            Position after = position;
            after.play(moves_.emplace_back(Move{placement, hold}));
            if (build_from(after, std::move(rest), next_stage)) {
                return true;
            }
            moves_.pop_back();
        }
        return false;
    }

    std::span<const Outline> stages_;
    const std::function<bool(std::span<const Move>)>& accepts_;
    std::vector<Move> moves_;
    int tries_ = 0;
};

} // namespace

Outline Outline::read(const tetris::Rows& picture) {
    std::vector<OutlinePiece> pieces;
    for (const char mark : std::string_view("IOTSZJLiotszjl")) {
        std::vector<Point> cells;
        for (int row = 0; row < std::ssize(picture); ++row) {
            for (int x = 0; x < std::ssize(picture[row]); ++x) {
                if (picture[row][x] == mark) {
                    cells.push_back({x, static_cast<int>(picture.size()) - 1 - row});
                }
            }
        }
        if (!split(cells, *tetris::kind_from_letter(mark), pieces)) {
            throw BadInput(fmt::format("the cells in the colour of {} are not whole pieces", mark));
        }
    }
    return Outline(std::move(pieces));
}

Outline Outline::of(const Board& board, std::span<const Move> moves) {
    std::vector<OutlinePiece> pieces;
    for (const tetris::Shape& cells : picture_of(board, moves)) {
        pieces.push_back({moves[pieces.size()].placement.kind, cells});
    }
    return Outline(std::move(pieces));
}

bool Outline::tick_off(const Placement& placement) {
    return std::erase(pieces_, OutlinePiece{placement.kind, placement.cells()}) > 0;
}

void Outline::remove_rows(RowSet rows) {
    for (OutlinePiece& piece : pieces_) {
        for (Point& cell : piece.cells) {
            cell.y -= std::popcount(rows & rows_below(cell.y));
        }
    }
}

tetris::Rows stack_in(tetris::Rows picture) {
    for (std::string& row : picture) {
        std::ranges::replace_if(row, [](char mark) { return mark != 'X'; }, '.');
    }
    return picture;
}

tetris::Rows mirrored(tetris::Rows picture) {
    constexpr std::string_view twins = "JLSZjlsz";
    for (std::string& row : picture) {
        std::ranges::reverse(row);
        for (char& mark : row) {
            mark = twins.find(mark) != std::string_view::npos ? twins[twins.find(mark) ^ 1] : mark;
        }
    }
    return picture;
}

std::optional<std::vector<Move>> build(const Position& position, std::span<const Outline> stages,
                                       const std::function<bool(std::span<const Move>)>& accepts,
                                       int* budget) {
    Builder builder(stages, accepts);
    const bool built = builder.build_from(position, {}, 0);
    if (budget != nullptr) {
        *budget -= builder.tries();
    }
    return built ? std::optional(builder.moves()) : std::nullopt;
}

} // namespace ochimono::engine::learn
