#include "ochimono/core/field.hpp"
#include "ochimono/core/time.hpp"
#include "ochimono/tetris/setup.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using tetris::field_from;
using tetris::Rows;
using tetris::rows_of;

TEST_CASE("the border and everything beyond it read as wall") {
    const Field field(8, 20);
    for (const Point outside : {Point{-1, 0}, {8, 0}, {0, -1}, {0, 20}, {-3, 5}, {40, 5}, {2, -9}, {2, 99}}) {
        CHECK(field.at(outside) == wall_cell);
    }
    CHECK(field.is_free({0, 0}));
    CHECK(field.is_free({7, 19}));
}

TEST_CASE("full rows that are not neighbours clear together") {
    Field field = field_from({"T...", "XXXX", ".SS.", "IIII"}, 4, 6);
    CHECK(field.full_rows() == 0b101);
    field.remove_rows(field.full_rows());
    CHECK(rows_of(field) == Rows{"T...", ".SS."});
}

TEST_CASE("a pushed row lifts the stack and says when it overflows") {
    Field field = field_from({"T..."}, 4, 2);
    CHECK(field.push_row(tetris::garbage_cell, 2));
    CHECK(rows_of(field) == Rows{"T...", "XX.X"});
    CHECK_FALSE(field.push_row(tetris::garbage_cell, 0));
}

TEST_CASE("frame n runs in the first tick that has reached it") {
    FrameClock clock(600'000);
    std::vector<Tick> ticks;
    for (Tick now = 0; now <= 100; ++now) {
        if (clock.starts_frame(now)) {
            ticks.push_back(now);
        }
    }
    CHECK(ticks == std::vector<Tick>{17, 34, 50, 67, 84, 100});
}

TEST_CASE("a narrowed field keeps the numbers of its columns, and has wall beside them to the top") {
    Field field = field_from({"L.....", //
                              "LTTTTJ"},
                             6, 4)
                      .narrowed(4);
    CHECK(field.width() == 4);
    CHECK(field.at({1, 0}) == tetris::cell_of(tetris::Kind::T));
    CHECK(field.stack_height() == 1);
    field.remove_rows(field.full_rows());
    CHECK(field == Field(6, 4).narrowed(4));
    CHECK(field.push_row(tetris::garbage_cell, 4));
    CHECK(rows_of(field) == Rows{"XXXX.X"});
    CHECK(field.at({0, 3}) == wall_cell);
    CHECK(field.at({5, 3}) == wall_cell);
}
