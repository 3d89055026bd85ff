#include "support/testing.hpp"
#include "support/watch.hpp"

using namespace ochimono;
using namespace ochimono::test;

TEST_CASE("the guard ignores a hard drop only just after a lock by the timer") {
    auto game = start("sprint", {}, "TOJL", {}, {.handling = {.sdf = 0, .safe_lock = 100}});
    play(game, "down @598 hard");
    CHECK(game.well()->pieces == 1);
    play(game, "hard hard");
    CHECK(game.well()->pieces == 3);
}

TEST_CASE("soft drop first finds a gap on the way to the wall") {
    const bool drop_first = GENERATE(false, true);
    auto game = start("sprint", stack(2, "XX..XXXXXX"), "O", {},
                      {.handling = {.das = 100, .arr = 0, .sdf = 0, .drop_first = drop_first}});
    play(game, "+down +left 200");
    CHECK(corner(game) == (drop_first ? Point{2, 0} : Point{0, 2}));
}

TEST_CASE("a change of direction keeps the DAS charge if the player asks") {
    const bool keep = GENERATE(false, true);
    auto game = start("sprint", {}, "O", {}, {.handling = {.das = 100, .arr = 0, .keep_charge = keep}});
    play(game, "+left 200 +right 5");
    CHECK(corner(game).x == (keep ? 8 : 1));
    play(game, "-right 5");
    CHECK(corner(game).x == (keep ? 0 : 1));
    play(game, "-left 5 +right 5");
    CHECK(corner(game).x == (keep ? 1 : 2));
}

TEST_CASE("a piece that clears a row above the field locks out only under rules 1") {
    const int rules = GENERATE(1, 2);
    game::Match game(
        {.mode = &game::mode_named("sprint"),
         .rules = rules,
         .setup = {.tetris = {.board = stack(20, "XXXXXXXXX.", {"XXX....XXX"}), .queue = kinds("I")}}});
    play(game, "hard");
    CHECK(game.status() == (rules == 1 ? Status::over : Status::playing));
}
