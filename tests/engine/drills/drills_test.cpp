#include "ochimono/core/chance.hpp"
#include "ochimono/engine/bot/hand.hpp"
#include "ochimono/engine/drills/drill_maker.hpp"
#include "ochimono/engine/drills/drill_solver.hpp"
#include "ochimono/engine/exercises/exercise.hpp"
#include "ochimono/game/session.hpp"
#include "support/testing.hpp"

namespace ochimono::test {
namespace {

using engine::Drill;
using engine::DrillKind;
using engine::DrillTry;
using engine::Move;
using engine::Placement;
using tetris::Kind;

/// The first move of this piece that has a cell at each of these points.
Placement move_over(const DrillTry& attempt, Kind kind, const std::vector<Point>& points,
                    Spin spin = Spin::none) {
    const std::vector<Move> moves = attempt.moves();
    const auto found = std::ranges::find_if(moves, [&](const Move& move) {
        return move.placement.kind == kind && move.placement.spin == spin &&
               std::ranges::all_of(
                   points, [&](Point at) { return std::ranges::count(move.placement.cells(), at) > 0; });
    });
    REQUIRE(found != moves.end());
    return found->placement;
}

DrillTry::State state_after(const Drill& drill, const Placement& placement) {
    DrillTry attempt(drill);
    attempt.place(placement);
    return attempt.state();
}

void check_answer_with_keys(const Drill& drill) {
    const game::Replay shown = drill.demonstration();
    game::Session session(shown);
    Events events;
    session.run_to(shown.end, events);
    DrillTry attempt(drill);
    for (const Placement& placement : engine::learn::placements_in(events)) {
        attempt.place(placement);
    }
    CHECK(attempt.state() == DrillTry::State::passed);
    CHECK(attempt.board() == engine::Board(session.match().well()->field));
}

void check_answer_with_real_meter(const Drill& drill) {
    tetris::Modern game(1, drill.setup, {}, {});
    game.receive(drill.incoming, 0);
    CHECK(game.stack().stack_height() + drill.incoming > drill.goal);
    Events events;
    for (const Move& move : drill.answer) {
        engine::Hand hand({move});
        for (std::optional<Action> last; last != Action::hard;) {
            last = hand.next(game);
            game.apply({.action = *last}, tetris::Garbage::wait, events);
        }
    }
    CHECK(game.status() == Status::playing);
    CHECK(game.stack().stack_height() + game.garbage().waiting() <= drill.goal);
}

int careless_passes_in_100(const Drill& drill) {
    Chance chance(1);
    int passes = 0;
    for (int tries = 0; tries < 100; ++tries) {
        DrillTry attempt(drill);
        while (attempt.state() == DrillTry::State::going) {
            const std::vector<Move> moves = attempt.moves();
            attempt.place(moves[chance.draw(static_cast<int>(moves.size()))].placement);
        }
        passes += attempt.has_missed() ? 0 : 1;
    }
    return passes;
}

const tetris::Rows unroofed_slot{"XX...XXXXX", "XXX.XXXXXX"};

} // namespace

TEST_CASE(
    "drills: each is about as hard as asked, its answer passes under the real rules, and luck seldom does") {
    const engine::DrillInfo info = GENERATE(from_range(engine::drill_kinds));
    for (int seed = 0; seed < 8; ++seed) {
        const int wanted = 600 + 120 * seed;
        const Drill drill = engine::make_drill(info.kind, wanted, seed, {seed % 3 * 6}).finish();
        CAPTURE(info.key, wanted, drill.rating, drill.pieces, drill.goal, drill.setup.board);
        CHECK(std::abs(drill.rating - wanted) < 250);
        CHECK(std::ssize(drill.setup.queue) <= Drill::most_pieces);
        CHECK(careless_passes_in_100(drill) < 25);
        check_answer_with_keys(drill);
        if (info.kind == DrillKind::survive) {
            check_answer_with_real_meter(drill);
        }
    }
}

TEST_CASE("drills: a seed always gives the same one") {
    CHECK(engine::make_drill(DrillKind::dig, 700, 5).finish() ==
          engine::make_drill(DrillKind::dig, 700, 5).finish());
}

TEST_CASE("drills: any roof makes the T-spin, and a miss is traced to the piece that lost it") {
    const Drill drill{DrillKind::spin, {unroofed_slot, {Kind::O, Kind::T, Kind::I}}, 2, 2};
    for (const int roof : {1, 4}) {
        DrillTry attempt(drill);
        attempt.place(move_over(attempt, Kind::O, {{roof, 2}, {roof + 1, 2}}));
        attempt.place(move_over(attempt, Kind::T, {{3, 0}, {2, 1}, {4, 1}}, Spin::full));
        CHECK(attempt.state() == DrillTry::State::passed);
    }
    DrillTry attempt(drill);
    const Placement far_off = move_over(attempt, Kind::O, {{9, 2}});
    attempt.place(far_off);
    const Placement dropped_in = move_over(attempt, Kind::T, {{3, 0}, {2, 1}, {4, 1}});
    attempt.place(dropped_in);
    CHECK(attempt.state() == DrillTry::State::spends_t);
    CHECK(engine::sound_pieces(drill, {far_off, dropped_in}).finish() == 0);
}

TEST_CASE("drills: each miss has its own reason") {
    using enum DrillTry::State;
    const auto miss = [](DrillKind kind, int goal, Point at) {
        const Drill drill{kind, {unroofed_slot, {Kind::O, Kind::T, Kind::I}}, 2, goal, 8};
        return state_after(drill, move_over(DrillTry(drill), Kind::O, {at}));
    };
    CHECK(miss(DrillKind::clean, 6, {2, 1}) == covers_cell);
    CHECK(miss(DrillKind::clean, 3, {9, 2}) == crosses_line);
    CHECK(miss(DrillKind::clean, 4, {9, 2}) == going);
    CHECK(miss(DrillKind::combo, 0, {9, 2}) == breaks_combo);
    CHECK(miss(DrillKind::perfect_clear, 2, {9, 2}) == crosses_line);
    CHECK(miss(DrillKind::survive, 6, {9, 2}) == lets_garbage_rise);
}

TEST_CASE("drills: one from a game fails the move that was played, and takes all that mend the fault") {
    const tetris::Setup setup{unroofed_slot, {Kind::O, Kind::T, Kind::I}};
    const Drill any{DrillKind::clean, setup, 1, 10};
    const DrillTry start(any);
    const Placement over_the_gap = move_over(start, Kind::O, {{2, 1}});
    const engine::GoodPlay better{setup, {{move_over(start, Kind::O, {{9, 2}})}}};
    const auto drill = engine::drill_against(DrillKind::clean, better, over_the_gap).finish();
    REQUIRE(drill);
    CHECK(state_after(*drill, over_the_gap) == DrillTry::State::covers_cell);
    CHECK(state_after(*drill, move_over(start, Kind::O, {{0, 2}})) == DrillTry::State::passed);
    CHECK_FALSE(
        engine::drill_against(DrillKind::clean, better, move_over(start, Kind::O, {{0, 2}})).finish());
    CHECK_FALSE(engine::drill_against(DrillKind::spin, better, over_the_gap).finish());
}

} // namespace ochimono::test
