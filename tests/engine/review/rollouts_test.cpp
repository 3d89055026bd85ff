#include "ochimono/engine/review/rollouts.hpp"

#include "ochimono/engine/review/playout.hpp"
#include "ochimono/engine/review/yardstick.hpp"

#include "support/play.hpp"
#include "support/testing.hpp"

#include <set>

using namespace ochimono;
using namespace ochimono::engine;
using tetris::Kind;

namespace {

Lead lead_from(std::initializer_list<int> differences) {
    Lead lead;
    for (const int difference : differences) {
        lead.add(difference);
    }
    return lead;
}

/// An I, over four rows that wait for it and one that does not.
ModernScene before_a_tetris() {
    tetris::Rows rows(4, "XXXXXXXXX.");
    rows.emplace_back("X.XXXXXXXX");
    return {.position = {.board = Board(tetris::field_from(rows, Board::width, Board::height)),
                         .queue = test::kinds("ISZLJO")},
            .played = {*Placement::covering(Kind::I, {{{6, 5}, {7, 5}, {8, 5}, {9, 5}}})},
            .better = {*Placement::covering(Kind::I, {{{9, 4}, {9, 3}, {9, 2}, {9, 1}}})}};
}

} // namespace

TEST_CASE("a lead within its noise is no loss, and a sure one counts in full") {
    CHECK(lead_from({9000, -5000, 8000, -4000}).mean() == 2000);
    CHECK(lead_from({9000, -5000, 8000, -4000}).beyond_noise() == 0);
    CHECK(lead_from({2000, 2000, 2000}).beyond_noise() == 2000);
    CHECK(lead_from({1000, 3000}).beyond_noise() == 1500);
    CHECK(lead_from({-2000, -2000}).beyond_noise() == 0);
}

TEST_CASE("a future starts with the pieces in sight, finishes their bag, and brings garbage at its rate") {
    const Position position{.queue = test::kinds("ISZLJ"),
                            .bag = 1U << index_of(Kind::T) | 1U << index_of(Kind::O)};
    Chance chance(1);
    int attacks = 0;
    int floor = 0;
    for (int drawn = 0; drawn < 100; ++drawn) {
        const Future future = Future::draw(position, {.attacks = 500, .floor = 250}, chance);
        const std::span pieces(future.pieces);
        REQUIRE(std::ranges::equal(pieces.first(5), position.queue));
        REQUIRE(std::set(pieces.begin(), pieces.begin() + 7).size() == 7);
        REQUIRE(std::set(pieces.begin() + 7, pieces.begin() + 14).size() == 7);
        for (int turn = 0; turn < Future::most_turns; ++turn) {
            attacks += future.attacks[turn];
            floor += future.floor[turn];
        }
    }
    CHECK(floor == 100 * Future::most_turns / 4);
    CHECK(std::abs(attacks - 100 * Future::most_turns / 2) < 150);
}

TEST_CASE("in a playout, a clear cancels garbage, and otherwise it rises with one hole") {
    ModernScene scene = before_a_tetris();
    scene.position.incoming = 5;
    Future future;
    future.holes.fill(3);
    Playout cancelled(scene.position, Aim::attack, future);
    cancelled.play(scene.better);
    CHECK(cancelled.seen(0).incoming == 1);
    CHECK(cancelled.seen(0).board.stack_height() == 1);
    Playout let_in(scene.position, Aim::attack, future);
    let_in.play(scene.played);
    CHECK(let_in.seen(0).incoming == 0);
    CHECK(tetris::rows_of(let_in.seen(0).board.field()).back() == "XXX.XXXXXX");
    CHECK(let_in.seen(0).board.stack_height() == 11);
}

TEST_CASE("rollouts and the yardstick both prefer a Tetris to blocking its well") {
    const ModernScene scene = before_a_tetris();
    const RolloutSetting setting{.position = scene.position, .aim = Aim::attack, .effort = 20};
    const auto other = best_alternative(setting, scene.played, {scene.better}).finish();
    REQUIRE(other);
    CHECK(other->lead.beyond_noise() > 2 * score_unit);
    CHECK(best_alternative(setting, scene.better, {scene.played})
              .finish()
              .value_or(Alternative{})
              .lead.beyond_noise() == 0);
    CHECK(yardstick::mean_outcome(scene, scene.better, 1, 6) >
          yardstick::mean_outcome(scene, scene.played, 1, 6));
}

TEST_CASE("the yardstick's figures") {
    using yardstick::rank_correlation;
    CHECK(rank_correlation(std::array{1, 2, 3}, std::array{5, 60, 700}) == 1);
    CHECK(rank_correlation(std::array{1, 2, 3, 4}, std::array{2, 1, 4, 3}) == 0.6);
    CHECK(rank_correlation(std::array{1, 2, 3}, std::array{4, 4, 4}) == 0);

    const std::array<yardstick::Sample, 4> samples{
        {{Grade::best, 0, false, {}, {3000, 3000}},
         {Grade::mistake, 2000, true, {-500, 100}, {}},
         {Grade::mistake, 3000, true, {2000, 2400}, {}},
         {Grade::blunder, 6000, true, {5000, 7000}, {5000, 7000}}}};
    const yardstick::Summary summary = yardstick::summarise(samples);
    CHECK(summary.correlation == 1);
    CHECK(summary.rows[2].sampled == 2);
    CHECK(std::lround(summary.rows[2].measured * 10) == 10);
    CHECK(std::lround(summary.rows[2].error * 10) == 12);
    CHECK(std::pair(summary.mistakes_bettered, summary.mistakes) == std::pair(2, 3));
    CHECK(std::pair(summary.costly_named, summary.costly) == std::pair(1, 2));
}
