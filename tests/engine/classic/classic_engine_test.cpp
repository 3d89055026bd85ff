#include "ochimono/engine/classic/player.hpp"
#include "ochimono/engine/review/review.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <numeric>
#include <set>

using namespace ochimono;
using namespace ochimono::engine;
using tetris::Kind;

namespace {

Board classic_board(const tetris::Rows& rows) {
    return Board(tetris::field_from(rows, Board::width, Board::height));
}

bool reaches_left_wall(int height, classic::Pace pace) {
    const classic::Descent descent(classic_board(tetris::Rows(height, ".XXXXXXXXX")), Kind::I, pace);
    return std::ranges::any_of(descent.placements(),
                               [](const Placement& each) { return each.cells().back() == Point{0, 0}; });
}

game::Replay classic_start(int level, const tetris::Rows& board, std::string_view queue) {
    return game::new_replay(game::mode_named("classic"), 1,
                            {.tetris = {.board = board, .queue = test::kinds(queue), .level = level}});
}

game::Session played_by_engine(const game::Replay& start, classic::Hands hands, Tick last) {
    game::Session session(start);
    classic::Player player(hands);
    Events unheard;
    run_with(std::array<game::Source*, 1>{&player}, session, last, unheard);
    return session;
}

} // namespace

// An upright I enters 18 rows above the floor. Its five taps take 24 frames by DAS, and 8 by rolling.
TEST_CASE("classic engine: how high a stack can be and still let an I reach the left wall") {
    const auto highest = [](classic::Pace pace) {
        int height = 1;
        while (reaches_left_wall(height + 1, pace)) {
            ++height;
        }
        return height;
    };
    CHECK(highest({.frames_a_row = 2, .gap = 6}) == 6);
    CHECK(highest({.frames_a_row = 3, .gap = 6}) == 10);
    CHECK(highest({.frames_a_row = 2, .gap = 2}) == 14);
}

TEST_CASE("classic engine: it finds a tuck") {
    const classic::Descent descent(classic_board({"XX........", "..........", ".........."}), Kind::O,
                                   {3, 2, 18});
    CHECK(std::ranges::count(descent.placements(), tetris::Shape{{{0, 1}, {1, 1}, {0, 0}, {1, 0}}},
                             &Placement::cells) == 1);
}

TEST_CASE("classic engine: the plans together keep every placement open") {
    Chance chance(5);
    for (int round = 0; round < 200; ++round) {
        Board board;
        for (RowSet& column : board.columns) {
            column = (RowSet{1} << chance.draw(12)) - 1;
        }
        const classic::Descent descent(board, tetris::all_kinds[chance.draw(7)],
                                       {1 + chance.draw(4), 2 + chance.draw(6), chance.draw(30)},
                                       chance.draw(4));
        classic::Descent::Targets all = 0;
        for (const auto& plan : descent.plans()) {
            all |= plan.targets;
        }
        REQUIRE(std::popcount(all) == std::ssize(descent.placements()));
    }
}

TEST_CASE("classic engine: the odds of the next piece are the randomiser's") {
    const auto& odds = classic::odds_after(Kind::T);
    CHECK(std::accumulate(odds.begin(), odds.end(), 0) == 64);
    CHECK(odds[index_of(Kind::T)] == 2);
}

TEST_CASE("classic engine: it taps no faster than its hands, and each piece lands where it was meant to") {
    const classic::Hands hands{GENERATE(12, 30), 300};
    game::Session session(classic_start(19, {}, ""));
    classic::Player player(hands);
    const tetris::Classic& rules = *session.match().as<tetris::Classic>();
    std::optional<Placement> meant;
    while (rules.well().pieces < 20 && !session.match().ended()) {
        Events events;
        run_with(std::array<game::Source*, 1>{&player}, session, session.match().now(), events);
        for (const Event& event : events) {
            if (event.kind == Event::Kind::spawned) {
                meant = best_placement(classic::Situation::of(rules, hands, 0)).finish();
            } else if (event.kind == Event::Kind::locked && meant) {
                CHECK(event.cells == meant->cells());
            }
        }
    }
    CHECK(rules.well().pieces == 20);
    std::set<Tick> taps;
    for (const Input& input : std::span(session.replay().inputs).subspan(1)) {
        taps.insert(input.tick);
    }
    CHECK(std::ranges::adjacent_find(
              taps, [&](Tick a, Tick b) { return b - a < 1000 / hands.taps_a_second - 1; }) == taps.end());
}

TEST_CASE("classic engine: nothing that it presses before its reaction time depends on the next piece") {
    const tetris::Rows board{"XX....X...", "XXX..XXXX.", "XXXX.XXXX.", "XXXXXXXXX."};
    const auto early_keys = [&](char next) {
        return played_by_engine(classic_start(18, board, std::string{'L', next}), {30, 300}, 300)
            .replay()
            .inputs;
    };
    for (const char next : std::string_view("OTSZJL")) {
        CHECK(early_keys(next) == early_keys('I'));
    }
}

TEST_CASE("classic review: the engine's own game has no mistake, and a blocked well is one") {
    const classic::Hands hands{30, 300};
    const Review own = review(played_by_engine(classic_start(18, {}, ""), hands, 12 * one_second).recording(),
                              {.hands = hands});
    CHECK(own.moves.size() > 8);
    CHECK(own.moments.empty());

    game::Replay idle = classic_start(18, tetris::Rows(6, "XXXX.XXXXX"), "OI");
    idle.end = 2500;
    const Review blocked = review(idle);
    REQUIRE(blocked.moments.size() == 1);
    CHECK(blocked.moments.front().reason.fault == Fault::blocks_well);
    CHECK(blocked.moments.front().level == 19);
}

TEST_CASE("classic review: the pieces that fall once the player has given up are not judged") {
    game::Replay replay = played_by_engine(classic_start(18, {}, ""), {30, 300}, 4 * one_second).recording();
    const std::size_t played = review(replay).moves.size();
    replay.end = one_minute;
    REQUIRE(game::play_out(replay).status() == Status::over);
    CHECK(review(replay).moves.size() <= played + 1);
}
