#include "ochimono/engine/drops/solver.hpp"
#include "ochimono/play/puzzles.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

using namespace ochimono;

TEST_CASE("a daily counts by when it is solved: on its day, or in the hour after") {
    const auto [solved_at, counts] =
        GENERATE(std::pair("2027-01-04T23:59:00Z", true), std::pair("2027-01-05T00:05:00Z", true),
                 std::pair("2027-01-05T01:00:00Z", false), std::pair("2027-01-07T12:00:00Z", false),
                 std::pair("2027-01-03T23:59:59Z", false));
    constexpr int day = 20'822; // 4 January 2027
    const test::ScratchFolder folder;
    os::Executor executor;
    store::PlayerFiles files({folder.path(), folder.path()}, executor, {});
    play::LiveGame game(play::with_puzzle(play::new_puzzle(game::Puzzles::daily, day), {}).finish());
    play::PuzzleTries tries(files, game, false);

    Tick now = 0;
    game.start(now);
    for (const int slot : engine::solve(drops::PackedField(game.request().replay.setup.drops.balls)).pops) {
        const Point cell = drops::cell_of(slot);
        game.tap(0,
                 {.action = Action::point,
                  .column = static_cast<std::uint8_t>(cell.x + 1),
                  .row = static_cast<std::uint8_t>(cell.y + 1)},
                 now);
        game.tap(0, {.action = Action::pop}, now);
        for (int frame = 0; frame < 6; ++frame) {
            game.update(now += 500);
        }
    }
    REQUIRE(game.match().status() == Status::won);
    tries.follow(game.take_changes(), *os::parse_date(solved_at));
    CHECK(files.progress().daily(day).solved == counts);
}
