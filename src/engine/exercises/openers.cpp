#include "ochimono/engine/exercises/openers.hpp"

#include "fumen_shapes.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/engine/bot/perfect_clear.hpp"

#include <fmt/format.h>

namespace ochimono::engine::learn {
namespace {

constexpr std::size_t most_pasted_pieces = 21;
constexpr int most_pasted_deals = 1000;
constexpr int pasted_budget = 50'000; // Positions, over all deals.

Exercise exercise_from(std::vector<Outline> stages, Target target, tetris::Rows board = {}) {
    Exercise exercise{.start = practice_game(0, {.board = std::move(board)}),
                      .target = std::move(target),
                      .stages = std::move(stages)};
    for (const Outline& stage : exercise.stages) {
        exercise.pieces += static_cast<int>(stage.pieces().size());
    }
    exercise.target.outlined = 1;
    return exercise;
}

// The shape is built first, and the finder then draws the rest.
Work<bool> add_perfect_clear(Exercise& exercise) {
    constexpr int pieces_in_four_rows = 10;
    exercise.pieces = pieces_in_four_rows;
    Position position = exercise.position();
    for (const Move& move : exercise.solution) {
        position.play(move);
    }
    const std::vector<Move> rest = co_await find_perfect_clear(position);
    exercise.stages.push_back(Outline::of(position.board, rest));
    exercise.solution.insert(exercise.solution.end(), rest.begin(), rest.end());
    exercise.target.perfect = true;
    co_return !rest.empty();
}

// Whoever mirrors a drawing may forget to swap its colours.
tetris::Kind kind_by_shape(const OutlinePiece& piece) {
    const auto found = std::ranges::find_if(tetris::all_kinds, [&](tetris::Kind kind) {
        return Placement::covering(kind, piece.cells).has_value();
    });
    return found != tetris::all_kinds.end() ? *found : piece.kind;
}

// Pieces that hang in the air can never be placed: they show another way to fill a part of the shape.
Outline standing_pieces(const tetris::Rows& picture) {
    std::vector<OutlinePiece> waiting = Outline::read(picture).pieces();
    Field stack = tetris::field_from(stack_in(picture), Board::width, Board::height);
    const auto stands = [&](const OutlinePiece& piece) {
        return std::ranges::any_of(piece.cells,
                                   [&](Point cell) { return !stack.is_free({cell.x, cell.y - 1}); });
    };
    std::vector<OutlinePiece> standing;
    for (auto piece = waiting.end(); (piece = std::ranges::find_if(waiting, stands)) != waiting.end();) {
        standing.push_back({kind_by_shape(*piece), piece->cells});
        for (const Point cell : piece->cells) {
            stack.set(cell, cell_of(piece->kind));
        }
        waiting.erase(piece);
    }
    return Outline(std::move(standing));
}

// Each shape and its mirror image. Only the first must be whole pieces.
std::vector<Deal> pasted_forms(const std::vector<tetris::Rows>& shapes) {
    std::vector<Deal> forms;
    for (const tetris::Rows& shape : shapes) {
        try {
            for (const bool mirror : {false, true}) {
                const tetris::Rows side = mirror ? mirrored(shape) : shape;
                forms.push_back({exercise_from({standing_pieces(side)}, {}, stack_in(side)), mirror});
            }
        } catch (const BadInput&) {
            if (forms.empty()) {
                throw;
            }
        }
    }
    return forms;
}

Board silhouette_of(const tetris::Rows& picture) {
    return Board(tetris::field_from(picture, Board::width, Board::height));
}

// Any way of filling the shape counts, whatever else is played meanwhile. So does the start of the usual way.
std::vector<std::size_t> moves_within(const tetris::Rows& shape, std::span<const Placement> played) {
    constexpr std::size_t telling_start = 5;
    const Board wanted = silhouette_of(shape);
    const Outline usual = Outline::read(shape);
    std::vector<std::size_t> inside;
    std::size_t as_usual = 0;
    Board board;
    for (std::size_t move = 0; move < std::min(played.size(), usual.pieces().size() + 2); ++move) {
        const tetris::Shape cells = played[move].cells();
        if (std::ranges::none_of(cells, [&](Point cell) { return wanted.is_free(cell); })) {
            inside.push_back(move);
        }
        as_usual +=
            as_usual == move ? std::ranges::count(usual.pieces(), OutlinePiece{played[move].kind, cells}) : 0;
        if (board.place(played[move]) > 0) {
            break;
        }
    }
    if (inside.size() < usual.pieces().size()) {
        inside.resize(as_usual >= telling_start ? as_usual : 0);
    }
    return inside;
}

} // namespace

Work<Deal> deal(const Opener& opener, std::uint32_t seed) {
    std::vector<Deal> forms;
    for (const bool mirror : {false, true}) {
        const auto outline = [&](const tetris::Rows& rows) {
            return Outline::read(mirror ? mirrored(rows) : rows);
        };
        for (const tetris::Rows& shape : opener.shapes) {
            std::vector stages{outline(shape)};
            std::ranges::transform(opener.follow_up, std::back_inserter(stages), outline);
            forms.push_back({exercise_from(std::move(stages), {.spins = opener.target.spins}), mirror});
        }
    }
    for (;; ++seed) {
        for (Deal form : forms) {
            form.exercise.start.seed = seed;
            bool is_built = form.exercise.solve();
            if (is_built && opener.target.perfect) {
                is_built = co_await add_perfect_clear(form.exercise);
            }
            if (is_built) {
                for (const Deal& other : forms) {
                    Exercise& way = form.other_ways.emplace_back(other.exercise);
                    way.pieces = form.exercise.pieces;
                    way.target = form.exercise.target;
                }
                co_return form;
            }
            co_await EndOfSlice{};
        }
    }
}

Work<Deal> deal(std::span<const game::fumen::Page> pages, std::uint32_t seed) {
    const std::vector<tetris::Rows> shapes = shapes_in(pages);
    if (shapes.empty() || coloured_cells(shapes.front()) > 4 * most_pasted_pieces ||
        std::ssize(shapes.front()) > tetris::visible_rows - 2) {
        throw BadInput(fmt::format("an outline has 1 to {} coloured pieces, in {} rows at most",
                                   most_pasted_pieces, tetris::visible_rows - 2));
    }
    std::vector<Deal> forms = pasted_forms(shapes);
    int deals = 0;
    for (int budget = pasted_budget; deals < most_pasted_deals && budget > 0; ++deals) {
        for (Deal& form : forms) {
            form.exercise.start.seed = seed + deals;
            if (form.exercise.solve(&budget)) {
                co_return std::move(form);
            }
            co_await EndOfSlice{pasted_budget - std::max(budget, 0), pasted_budget};
        }
    }
    throw BadInput(fmt::format("none of {} random deals could build it", deals));
}

std::optional<BookPlay> recognise(std::span<const Placement> played) {
    BookPlay best;
    for (const Opener& opener : openers()) {
        for (const tetris::Rows& shape : opener.shapes) {
            for (const tetris::Rows& side : {shape, mirrored(shape)}) {
                if (auto moves = moves_within(side, played); moves.size() > best.moves.size()) {
                    best = {&opener, std::move(moves)};
                }
            }
        }
    }
    return best.opener != nullptr ? std::optional(best) : std::nullopt;
}

} // namespace ochimono::engine::learn
