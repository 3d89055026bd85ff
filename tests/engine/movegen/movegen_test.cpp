#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/engine/movegen/path.hpp"
#include "ochimono/engine/movegen/perft.hpp"
#include "ochimono/tetris/modern.hpp"

#include "support/play.hpp"
#include "support/testing.hpp"

#include <algorithm>
#include <bitset>
#include <random>
#include <set>

using namespace ochimono;
using engine::Board;
using engine::Key;
using engine::Path;
using engine::Placement;
using engine::Placements;
using test::Rows;
using tetris::Kicks;
using tetris::Kind;
using tetris::Piece;
using tetris::Turn;
namespace srs = tetris::srs;

namespace {

Board board_of(const Rows& rows) {
    return Board(tetris::field_from(rows, Board::width, Board::height));
}

Placement placed(Kind kind, int rotation, Point box, Spin spin = Spin::none) {
    return Placement::of(make_piece(srs::shapes, kind, box, rotation), spin);
}

struct Position {
    Board board;
    Kind kind;
    Kicks kicks;

    [[nodiscard]] std::string picture() const {
        std::string text = std::string(1, letter_of(kind)) + (kicks == Kicks::srs ? " srs" : " srs+");
        for (const std::string& row : tetris::rows_of(board.field())) {
            text += "\n" + row;
        }
        return text;
    }
};

/// Columns of uneven height, from nearly solid to mostly holes. A third of the pieces are Ts, for their
/// spins.
Position ragged(std::mt19937& chance, int lowest, int highest) {
    const auto below = [&](int limit) { return static_cast<int>(chance() % limit); };
    const int height = lowest + below(highest - lowest + 1);
    const int unevenness = 1 + below(height);
    const int filled_in_ten = 1 + below(8);
    Board board;
    for (RowSet& column : board.columns) {
        for (int y = height - 1 - below(unevenness); y >= 0; --y) {
            column |= below(10) < filled_in_ten ? RowSet{1} << y : 0;
        }
    }
    const Kind kind = below(4) == 0 ? Kind::T : tetris::all_kinds[below(7)];
    if (below(8) != 0) {
        for (const Point cell : srs::spawned(kind).cells()) {
            board.columns[cell.x] &= ~(RowSet{1} << cell.y);
        }
    }
    return {board, kind, below(2) == 0 ? Kicks::srs : Kicks::srs_plus};
}

/// A placement's cells and spin as one number.
std::int64_t outcome_of(const Placement& placement) {
    auto outcome = static_cast<std::int64_t>(placement.spin);
    for (const Point cell : placement.cells()) {
        outcome = outcome * 10'000 + cell.x * 100 + cell.y;
    }
    return outcome;
}

/// Tries every key from every position, one at a time, through the moves that the game makes.
std::set<std::int64_t> search_slowly(const Position& position, tetris::OtherSpins rule = {}) {
    const Field field = position.board.field();
    std::set<std::int64_t> outcomes;
    std::bitset<4 * 16 * 64> seen;
    std::vector<Piece> open;
    const auto arrive = [&](const Piece& piece, Spin spin) {
        if (is_resting(field, piece)) {
            outcomes.insert(outcome_of(Placement::of(piece, spin)));
        }
        const int index = (piece.rotation * 16 + piece.anchor.x + 2) * 64 + piece.anchor.y + 2;
        if (!seen.test(index)) {
            seen.set(index);
            open.push_back(piece);
        }
    };
    if (Piece first = srs::spawned(position.kind); fits(field, first)) {
        try_move(field, first, {0, -1});
        arrive(first, Spin::none);
    }
    while (!open.empty()) {
        const Piece from = open.back();
        open.pop_back();
        for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}}) {
            if (Piece piece = from; try_move(field, piece, step)) {
                arrive(piece, Spin::none);
            }
        }
        for (const Turn turn : {Turn::cw, Turn::ccw, Turn::half}) {
            Piece piece = from;
            const auto tests = srs::kicks_for(position.kicks, piece.kind, piece.rotation, turn).tests();
            if (const auto kick = try_turn(field, piece, srs::shapes, turn, tests)) {
                arrive(piece, srs::spin_after_turn(field, piece, turn, *kick, rule));
            }
        }
    }
    return outcomes;
}

void compare_with_slow_search(const Position& position) {
    const auto& [board, kind, kicks] = position;
    const Placements fast(board, kind, kicks);
    std::set<std::int64_t> outcomes;
    std::set<std::int64_t> cell_sets;
    for (const Placement& placement : fast) {
        outcomes.insert(outcome_of(placement));
        cell_sets.insert(outcome_of(Placement::of(placement.piece())));
    }
    INFO(position.picture());
    REQUIRE(outcomes == search_slowly(position));
    REQUIRE(fast.size() == outcomes.size());
    REQUIRE(count_placements(board, kind, kicks, {.spins = false}) == cell_sets.size());
    REQUIRE(std::ranges::equal(fast, Placements(board, kind, kicks, {.vectors = false})));
}

void compare_with_slow_search(int boards, int lowest, int highest) {
    std::mt19937 chance(highest);
    for (int count = 0; count < boards; ++count) {
        compare_with_slow_search(ragged(chance, lowest, highest));
    }
}

/// Presses the keys in a real game without gravity, and checks what locks.
void check_in_game(const Position& position, const Path& path, const Placement& target) {
    const bool single_rows = std::ranges::count(path, Key::down) > 0;
    tetris::Modern game(
        1,
        {.board = tetris::rows_of(position.board.field()), .queue = {position.kind}, .kicks = position.kicks},
        {.handling = {.sdf = single_rows ? 1 : 0}}, tetris::zen_goal);
    Events events;
    for (const Key key : path) {
        do {
            game.apply({.action = action_of(key)}, 0, events);
        } while (single_rows && key == Key::drop && !game.lock_delay().resting());
    }
    const auto locked = std::ranges::find(events, Event::Kind::locked, &Event::kind);
    REQUIRE(locked != events.end());
    REQUIRE(locked->cells == target.cells());
    if (std::ranges::count(events, Event::Kind::field_emptied, &Event::kind) == 0) {
        Board expected = position.board;
        REQUIRE(game.last_clear().lines == expected.place(target));
        REQUIRE(game.last_clear().spin == target.spin);
        REQUIRE(Board(game.well().field) == expected);
    }
}

const Rows t_slot{"XX........", //
                  "X...XXXXXX", //
                  "XX.XXXXXXX"};

} // namespace

TEST_CASE("the move generator finds what a slow search finds on low stacks") {
    compare_with_slow_search(700, 1, 11);
}

TEST_CASE("the move generator finds what a slow search finds where it changes method") {
    compare_with_slow_search(700, 12, 18);
}

TEST_CASE("the move generator finds what a slow search finds on stacks round the spawn") {
    compare_with_slow_search(700, 19, 26);
}

TEST_CASE("the move generator finds what a slow search finds on stacks up to the ceiling") {
    compare_with_slow_search(700, 27, 40);
}

TEST_CASE("league: the move generator finds the spins of every piece that a slow search finds") {
    std::mt19937 chance(2);
    for (int count = 0; count < 600; ++count) {
        const Position position = ragged(chance, 1, 18);
        const auto rule = static_cast<tetris::OtherSpins>(1 + count % 4);
        std::set<std::int64_t> outcomes;
        for (const Placement& placement :
             Placements(position.board, position.kind, position.kicks, {.other_spins = rule})) {
            outcomes.insert(outcome_of(placement));
        }
        INFO(position.picture());
        REQUIRE(outcomes == search_slowly(position, rule));
    }
}

TEST_CASE("the move generator finds what a slow search finds in narrow wells") {
    std::mt19937 chance(1);
    for (int count = 0; count < 600; ++count) {
        Position position = ragged(chance, 1, count % 5 == 0 ? 40 : 12);
        const Field narrow = position.board.field().narrowed(4 + count % 6);
        position.board = Board(narrow);
        REQUIRE(position.board.field() == narrow);
        REQUIRE(position.board.stack_height() == narrow.stack_height());
        compare_with_slow_search(position);
    }
}

TEST_CASE("the walls of a narrow board outlast any number of clears and rises") {
    const Board bare(Field(Board::width, Board::height).narrowed(4));
    Board board = bare;
    for (int count = 0; count < 70; ++count) {
        REQUIRE(board.place(placed(Kind::I, 0, {3, -2})) == 1);
    }
    CHECK(board == bare);
    CHECK(board.empty());
    CHECK(board.push_garbage(4));
    CHECK(tetris::rows_of(board.field()) == Rows{"XXXX.XXXXX"});
    CHECK(board.open_columns() == Columns{4, 10});
}

TEST_CASE("a T that kicks its way up a ladder stops at the ceiling") {
    Rows ladder{".....X....", ".......X..", ".....X....", ".......X..", "..........", ".....X....",
                ".......X..", "..........", "..X.......", "X.........", "..........", "X..X......",
                "X.........", "X.........", "..X.......", "..........", "..........", ".X.X......"};
    ladder.resize(37, "..........");
    const Position position{board_of(ladder), Kind::T, Kicks::srs_plus};
    compare_with_slow_search(position);
    CHECK(
        std::ranges::any_of(Placements(position.board, position.kind, position.kicks),
                            [](const Placement& found) { return found.cells()[0].y == Board::height - 1; }));
}

TEST_CASE("every placement has keys that make it, spin and all, in a real game") {
    std::mt19937 chance(1);
    std::set<Spin> spins;
    std::set<Key> keys;
    for (int count = 0; count < 70; ++count) {
        const Position position = ragged(chance, 2, 26);
        INFO(position.picture());
        for (const Placement& placement : Placements(position.board, position.kind, position.kicks)) {
            const auto path = find_path(position.board, placement, position.kicks);
            REQUIRE(path);
            check_in_game(position, *path, placement);
            spins.insert(placement.spin);
            keys.insert(path->begin(), path->end());
        }
    }
    CHECK(spins.size() == 3);
    CHECK(keys.size() == 8);
}

TEST_CASE("a path uses soft drop only if it must, and then goes to the floor if it can") {
    CHECK(find_path({}, placed(Kind::O, 0, {2, 0}), Kicks::srs) == Path{Key::left, Key::left, Key::hard});
    CHECK(find_path({}, placed(Kind::T, 2, {3, 0}), Kicks::srs_plus) == Path{Key::flip, Key::hard});
    CHECK(find_path({}, placed(Kind::T, 2, {3, 0}), Kicks::srs) == Path{Key::cw, Key::cw, Key::hard});
    CHECK(find_path(board_of(t_slot), placed(Kind::T, 2, {1, 0}, Spin::full), Kicks::srs) ==
          Path{Key::cw, Key::left, Key::left, Key::drop, Key::cw, Key::hard});
}

TEST_CASE("a path starts from where the piece is") {
    const Board board = board_of(t_slot);
    const Placement spin = placed(Kind::T, 2, {1, 0}, Spin::full);
    CHECK(find_path(board, placed(Kind::T, 1, {1, 0}).piece(), spin, Kicks::srs) == Path{Key::cw, Key::hard});
    CHECK(find_path(board, spin.piece(), spin, Kicks::srs, Spin::full) == Path{Key::hard});

    const Board wall = board_of({"....X.....", "....X.....", "....X....."});
    CHECK(find_path(wall, placed(Kind::O, 0, {0, 3}).piece(), placed(Kind::O, 0, {8, 0}), Kicks::srs));
    CHECK_FALSE(find_path(wall, placed(Kind::O, 0, {0, 2}).piece(), placed(Kind::O, 0, {8, 0}), Kicks::srs));
}

TEST_CASE("perft gives the counts that other engines publish") {
    const bool vectors = GENERATE(true, false);
    const auto queue = test::kinds("IOLJS");
    constexpr std::array<std::uint64_t, 6> counts{1, 17, 153, 5266, 188374, 3497187};
    for (std::size_t depth = 0; depth < counts.size(); ++depth) {
        CHECK(engine::perft({}, std::span(queue).first(depth), vectors) == counts[depth]);
    }
}

TEST_CASE("a board clears rows and takes garbage as the field does") {
    std::mt19937 chance(2);
    for (int count = 0; count < 300; ++count) {
        Board board = ragged(chance, 1, 40).board;
        Field field = board.field();
        const RowSet rows = RowSet{chance() % 256} << chance() % 33;
        const Board before = board;
        CHECK(board.remove_rows(rows) == std::popcount(rows));
        field.remove_rows(rows);
        for (int hole = 0; hole < Board::width; ++hole) {
            REQUIRE(board.push_garbage(hole) == field.push_row(tetris::garbage_cell, hole));
        }
        REQUIRE(board == Board(field));
        REQUIRE(board.stack_height() == field.stack_height());
        REQUIRE(board.hash() != before.hash());
    }
}
