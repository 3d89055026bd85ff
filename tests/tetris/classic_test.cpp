#include "support/testing.hpp"
#include "support/watch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

using namespace ochimono;
using namespace ochimono::test;
using enum Event::Kind;
using tetris::Classic;
using tetris::Shape;

namespace {

Frames classic(const Rows& board, std::string_view queue, int level = 0) {
    return {start("classic", board, queue, {.level = level}), 600'988};
}

/// Plays the keys, soft-drops the piece and waits for the next.
void place(Frames& game, const std::string& keys) {
    game.play(keys + " +down");
    game.until(spawned);
    game.play("-down");
}

} // namespace

TEST_CASE("Classic: pieces appear with their top cells on row 19") {
    CHECK(piece_cells(classic({}, "T").match) == Shape{{{4, 19}, {5, 18}, {5, 19}, {6, 19}}});
    CHECK(piece_cells(classic({}, "I").match) == Shape{{{3, 19}, {4, 19}, {5, 19}, {6, 19}}});
    CHECK(piece_cells(classic({}, "O").match) == Shape{{{4, 18}, {4, 19}, {5, 18}, {5, 19}}});
}

TEST_CASE("Classic: the first piece waits 96 frames, and then falls at the level's rate") {
    const std::array frames_a_row{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2};
    for (int level = 0; level < 20; ++level) {
        auto game = classic({}, "T", level);
        game.play("96");
        CHECK(corner(game.match).y == 18);
        game.play("1");
        CHECK(corner(game.match).y == 17);
        CHECK(game.until(locked) == 97 + 18 * frames_a_row[level]); // 17 more rows, and the one that fails
    }
    CHECK(Classic::frames_a_row(28) == 2);
    CHECK(Classic::frames_a_row(29) == 1);
}

TEST_CASE("Classic: there are 60.0988 frames a second") {
    auto game = start("classic", {}, "T");
    CHECK(ticks_with(game, locked, 20'000) == Times{15'991}); // frame 961 is at 15,990.3 ms
}

TEST_CASE("Classic: a held direction shifts on frames 0, 16, 22 and 28 of the press") {
    auto game = classic({}, "T");
    game.play("+left");
    CHECK(game.with(shifted, 60) == Times{1, 1 + 16, 1 + 22, 1 + 28});
}

TEST_CASE("Classic and Master count a press and release between two frames") {
    auto game = start(GENERATE("classic", "master"), {}, "O");
    play(game, "@2 +left -left @900");
    CHECK(corner(game).x == 3);
}

TEST_CASE("Classic and Master ignore hard drop, hold, half turns and the player's handling") {
    auto game = start(GENERATE("classic", "master"), {}, "TI", {}, {.handling = {.das = 0, .arr = 0}});
    CHECK(play(game, "hard hold flip @100").empty());
    play(game, "+left @300");
    CHECK(ticks_with(game, shifted, 340).empty());
    CHECK(corner(game).x >= 2);
}

TEST_CASE("Classic: a direction held through the countdown is charged") {
    Frames game(start("classic", {}, "T", {}, {.held = {{Action::left, 400}}}), 600'988);
    CHECK(game.with(shifted, 14) == Times{1, 7, 13});
}

TEST_CASE("Classic: a blocked tap charges DAS, and a press in the entry delay turns the charge round") {
    auto game = classic({}, "TT", 29);
    game.play(repeated(5, "left 1 "));
    REQUIRE(game.until(locked) == 115);
    game.play("+right");
    CHECK(game.with(shifted, 20) == Times{126, 132}); // after ten frames without control
}

TEST_CASE("Classic: DAS does not charge in the entry delay") {
    auto game = classic({}, "TT", 29);
    REQUIRE(game.until(locked) == 115);
    game.play("+right");
    CHECK(game.with(shifted, 27) == Times{125 + 16});
}

TEST_CASE("Classic: right wins over left, clockwise over counter-clockwise, and down over both shifts") {
    auto game = classic({}, "T");
    game.play("left right 1");
    CHECK(corner(game.match).x == 5);
    game.play("ccw cw 1");
    CHECK(game.match.well()->piece.rotation == 1);
    game.play("+down +left 40");
    CHECK(corner(game.match) == Point{5, 18});
}

TEST_CASE("Classic: a frame shifts before it turns, and nothing kicks") {
    auto game = classic({}, "I");
    game.play("cw 1 " + repeated(4, "left 1 ") + "cw 1");
    CHECK(piece_cells(game.match) == Shape{{{1, 18}, {1, 19}, {1, 20}, {1, 21}}});
    game.play("cw right 1");
    CHECK(piece_cells(game.match) == Shape{{{0, 19}, {1, 19}, {2, 19}, {3, 19}}});
}

TEST_CASE("Classic: a turn pressed in the entry delay is lost") {
    auto game = classic({}, "TT", 29);
    game.until(locked);
    game.play("+cw");
    CHECK(game.with(turned, 20).empty());
}

TEST_CASE("Classic: soft drop steps every second frame, and needs a new press for each piece") {
    auto game = classic({}, "TT");
    game.play("+down");
    CHECK(game.with(soft_dropped, 8) == Times{3, 5, 7});
    CHECK(game.until(locked) == 1 + 2 * 19);
    CHECK(game.match.well()->score == 19 - 1);
    CHECK(game.with(soft_dropped, 100).empty());
}

TEST_CASE("Classic: only the hold of down that lasts until the lock scores") {
    auto game = classic({}, "T");
    game.play("+down 21 -down 1 +down"); // ten of the eighteen rows
    game.until(locked);
    CHECK(game.match.well()->score == 9 - 1);
}

TEST_CASE("Classic: the entry delay grows with the height of the pivot") {
    // An O has its pivot in its upper row.
    for (const auto& [pivot, delay] :
         {std::pair{1, 10}, {2, 12}, {5, 12}, {6, 14}, {9, 14}, {10, 16}, {13, 16}, {14, 18}, {18, 18}}) {
        auto game = classic(stack(pivot - 1, "....X....."), "OI", 29);
        const Tick lock = game.until(locked);
        CHECK_FALSE(game.match.well()->piece_in_play);
        CHECK(game.until(spawned) - lock == delay);
    }
}

TEST_CASE("Classic: a clear adds 17 to 20 frames, by the frame count's remainder of four") {
    for (const auto& [lock, extra] : {std::pair{41, 19}, {42, 18}, {43, 17}, {44, 20}}) {
        auto game = classic({"XXX....XXX"}, "I");
        game.play(std::to_string(lock - 41) + " +down");
        REQUIRE(game.until(locked) == lock);
        CHECK(game.until(spawned) == lock + 10 + extra);
    }
}

TEST_CASE("Classic: one to four rows score 40, 100, 300 and 1200 times the level plus one") {
    const int rows = GENERATE(1, 2, 3, 4);
    auto game = classic(stack(rows, "XXXXX.XXXX"), "I", 18);
    game.play("cw");
    game.until(locked);
    CHECK(game.match.well()->score == 19 * std::array{40, 100, 300, 1200}[rows - 1]);
}

TEST_CASE("Classic: a clear that raises the level scores at the new one") {
    auto game = classic(stack(12, "XXXXX.XXXX"), "III");
    place(game, "cw");
    place(game, "cw");
    CHECK(last(game.events, cleared).points == 1200);
    place(game, "cw");
    CHECK(last(game.events, cleared).points == 2400);
}

TEST_CASE("Classic: the first level-up depends on the start, and then one comes every ten lines") {
    for (const auto& [level, lines] :
         {std::pair{0, 10}, {5, 60}, {9, 100}, {15, 100}, {16, 110}, {18, 130}, {19, 140}, {29, 200}}) {
        CHECK(Classic::level_after(level, lines - 1) == level);
        CHECK(Classic::level_after(level, lines) == level + 1);
        CHECK(Classic::level_after(level, lines + 9) == level + 1);
        CHECK(Classic::level_after(level, lines + 10) == level + 2);
    }
}

TEST_CASE("Classic: the score stops at 999,999 only under rules 1") {
    const auto [rules, score] = GENERATE(std::pair(1, 999'999), std::pair(2, 1'186'222));
    Frames game(game::Match({.mode = &game::mode_named("classic"),
                             .rules = rules,
                             .seed = 1,
                             .setup = {.tetris = {.queue = kinds(repeated(1400, "O")), .level = 29}}}),
                600'988);
    for (int twice = 0; twice < 280; ++twice) {
        for (const int shift : {-4, 4, -2, 2, 0}) {
            place(game, repeated(-shift, "left 1 ") + repeated(shift, "right 1 "));
        }
    }
    CHECK(game.match.well()->lines == 560);
    CHECK(game.match.well()->score == score);
}

TEST_CASE("Classic: a piece that appears inside the stack is fatal only if it locks there") {
    auto game = classic(stack(20, "....X....."), "T");
    SECTION("left alone") {
        CHECK(game.until(locked) == 97);
        CHECK(game.match.status() == Status::over);
    }
    SECTION("moved out") {
        game.play("right 200");
        CHECK(game.match.status() == Status::playing);
    }
}

TEST_CASE("Classic: cells that lock above the top are not kept") {
    auto game = classic(stack(18, ".....X...."), "I");
    game.play("cw");
    game.until(locked);
    CHECK(board(game.match) == stack(18, ".....X....", {".....I....", ".....I...."}));
}

TEST_CASE("Classic: the drought counts pieces since an I, and the rate is the share of lines in fours") {
    auto game = classic(stack(5, "XXXXX.XXXX"), "IIOO");
    place(game, "cw");
    place(game, "cw");
    place(game, "");
    CHECK(game::measure(game.match, game::Figure::drought)->value == 2);
    CHECK(game::measure(game.match, game::Figure::four_line_rate)->value == 80);
}

TEST_CASE("Classic: the second roll makes a repeat rare, with the console's bias") {
    // After a T: 8 in 64 for each other piece from the first roll. The second roll, a quarter of the time,
    // is (0 to 7, plus 2) mod 7, which gives Z twice.
    const auto order = kinds("TJZOSLI");
    tetris::TwoRollRandomiser randomiser(1);
    std::array<int, 7> after_t{};
    double total = 0;
    for (auto previous = randomiser.next(); total < 30'000;) {
        const auto next = randomiser.next();
        if (std::exchange(previous, next) == tetris::Kind::T) {
            ++after_t[std::ranges::find(order, next) - order.begin()];
            ++total;
        }
    }
    std::ranges::transform(after_t, after_t.begin(),
                           [&](int seen) { return std::lround(64 * seen / total); });
    CHECK(after_t == std::array{2, 10, 12, 10, 10, 10, 10});
}

TEST_CASE("Classic: the transition score, the burns and the pieces are counted") {
    auto game = classic({}, repeated(40, "O"));
    const auto figure = [&](game::Figure wanted) { return game::measure(game.match, wanted); };
    for (int twice = 0; twice < 6; ++twice) {
        CHECK(figure(game::Figure::transition_score).has_value() == (twice == 5));
        const std::int64_t before = game.match.well()->score;
        for (const int shift : {-4, 4, -2, 2, 0}) {
            place(game, repeated(-shift, "left 1 ") + repeated(shift, "right 1 "));
        }
        if (twice == 5) {
            CHECK(figure(game::Figure::transition_score)->value == before);
        }
    }
    CHECK(figure(game::Figure::burns)->value == 12);
    CHECK(figure(game::Figure::lines_burned)->value == 12);
    CHECK(figure(game::Figure::doubles)->value == 6);
    CHECK(figure(game::Figure::o_pieces)->value == 31);
    CHECK(figure(game::Figure::i_pieces)->value == 0);
}
