#include "support/testing.hpp"
#include "support/watch.hpp"

#include <algorithm>

using namespace ochimono;
using namespace ochimono::test;
using tetris::Emperor;
using tetris::Shape;

TEST_CASE("Emperor: a piece appears with its anchor in column 4 of the top row") {
    const auto game = start("emperor", {}, "T");
    CHECK(piece_cells(game) == Shape{{{3, 19}, {4, 19}, {4, 20}, {5, 19}}});
}

TEST_CASE("Emperor: each piece is one draw of seven, and one is shown ahead") {
    std::mt19937 generator(1);
    const auto draw = [&] { return kinds("IJLZSTO")[generator() % 7]; };
    auto game = start("emperor", {}, "");
    CHECK(game.well()->piece.kind == draw());
    for (int piece = 0; piece < 4; ++piece) {
        const auto next = draw();
        CHECK(game.as<Emperor>()->previews().front() == next);
        play(game, "hard");
        CHECK(game.well()->piece.kind == next);
    }
}

TEST_CASE("Emperor: the offsets are a topmost cell, a rightmost, a leftmost and a bottommost") {
    auto game = start("emperor", {}, GENERATE("I", "O", "T", "S", "Z", "J", "L"));
    const Shape first = piece_cells(game);
    for (int rotation = 0; rotation < 4; ++rotation) {
        REQUIRE(game.well()->piece.rotation == rotation);
        const Shape offsets = game.well()->piece.offsets;
        CHECK(offsets[0].y == std::ranges::max(offsets, {}, &Point::y).y);
        CHECK(offsets[1].x == std::ranges::max(offsets, {}, &Point::x).x);
        CHECK(offsets[2].x == std::ranges::min(offsets, {}, &Point::x).x);
        CHECK(offsets[3].y == std::ranges::min(offsets, {}, &Point::y).y);
        play(game, "cw");
    }
    CHECK(piece_cells(game) == first);
}

TEST_CASE("Emperor: the field is eight wide, and a turn against its wall does not kick") {
    auto game = start("emperor", {}, "I");
    play(game, repeated(9, "right ") + "cw");
    CHECK(piece_cells(game) == Shape{{{7, 19}, {7, 20}, {7, 21}, {7, 22}}});
    play(game, "left cw");
    CHECK(piece_cells(game) == Shape{{{4, 21}, {5, 21}, {6, 21}, {7, 21}}});
}

TEST_CASE("Emperor: there is no other way to turn, and no hold") {
    auto game = start("emperor", {}, "TI");
    const Shape before = piece_cells(game);
    CHECK(play(game, "ccw flip hold").empty());
    CHECK(piece_cells(game) == before);
}

TEST_CASE("Emperor: a piece falls a row a second, and down leaves that timer alone") {
    auto game = start("emperor", {}, "O");
    play(game, "@600 down @999");
    CHECK(corner(game).y == 18);
    play(game, "@1000");
    CHECK(corner(game).y == 17);
}

TEST_CASE("Emperor: down never locks, but the next fall that fails does") {
    auto game = start("emperor", {}, "O");
    play(game, repeated(25, "down "));
    CHECK(corner(game).y == 0);
    CHECK(ticks_with(game, Event::Kind::locked, 1500) == Times{1000});
}

TEST_CASE("Emperor: a held down repeats like a held direction") {
    auto game = start("emperor", {}, "O");
    play(game, "+down");
    CHECK(ticks_with(game, Event::Kind::soft_dropped, 240) == Times{167, 200, 233});
    play(game, "-down");
    CHECK(ticks_with(game, Event::Kind::soft_dropped, 900).empty());
}

TEST_CASE("Emperor: one to four rows score 100, 300, 500 and 800 times the level") {
    const int rows = GENERATE(1, 2, 3, 4);
    auto game = start("emperor", stack(rows, "XXXX.XXX"), "I", {.level = 3});
    play(game, "hard");
    CHECK(game.well()->score == 3 * std::array{100, 300, 500, 800}[rows - 1]);
    CHECK(board(game) == stack(4 - rows, "....I..."));
}

TEST_CASE("Emperor: the tenth line raises the level, after it has been scored") {
    auto game = start("emperor", stack(12, "XXXX.XXX"), "III");
    play(game, "hard hard");
    CHECK(game.well()->level == 1);
    play(game, "hard");
    CHECK(game.well()->level == 2);
    CHECK(game.well()->score == 3 * 800);
}

TEST_CASE("Emperor: each level takes four fifths of the time, down to 50 ms") {
    int level = 0;
    for (const Tick interval : {1000, 800, 640, 512, 409, 327, 261, 208, 166, 132, 105, 84, 67, 53, 50, 50}) {
        CHECK(Emperor::fall_interval(++level) == interval);
    }
}

TEST_CASE("Emperor: a cell that locks above the top ends the game, and no row clears") {
    auto game = start("emperor", stack(19, "...XX...", {"XXX..XXX"}), "O");
    play(game, "hard");
    CHECK(game.status() == Status::over);
    CHECK(board(game) == stack(19, "...XX...", {"XXXOOXXX"}));
}

TEST_CASE("Emperor: the game is over when the next piece does not fit") {
    auto game = start("emperor", stack(18, "...XX..."), "OO");
    play(game, "hard");
    CHECK(game.status() == Status::over);
    CHECK_FALSE(game.well()->piece_in_play);
}
