#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/review/review.hpp"
#include "ochimono/game/played_moves.hpp"
#include "ochimono/game/variations.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <algorithm>

using namespace ochimono;

namespace {

const tetris::Rows s_slot{"XXXX..XXXX", //
                          "XXX..XXXXX", //
                          "X.XXXXXXXX"};

game::Setup league_setup(const tetris::Rows& rows, std::string_view queue) {
    return {.tetris = {.board = rows, .queue = test::kinds(queue), .custom = game::league_rules()}};
}

} // namespace

TEST_CASE("league: the engine pays for each move what the game pays") {
    const game::Replay replay =
        engine::play_alone({.name = "quick", .piece_time = 100, .nodes = 600}, game::mode_named("zen"), 1,
                           8 * one_second, league_setup(tetris::Rows(6, "XXXXXXXXX."), "I"));
    int bonuses = 0;
    game::for_each_move(replay, 0, [&](const game::PlayedMove& move) {
        const auto cleared = std::ranges::find(move.events, Event::Kind::cleared, &Event::kind);
        const Clear made = cleared == move.events.end() ? Clear{} : cleared->clear;
        const auto position = engine::Position::of(*move.start.as<tetris::Modern>());
        CHECK(std::ranges::any_of(position.moves(), [&](const engine::Move& listed) {
            return listed.placement.cells() == move.event.cells &&
                   engine::Position(position).play(listed) == made;
        }));
        bonuses += made.bonus ? 1 : 0;
    }).finish();
    CHECK(bonuses > 0);
}

TEST_CASE("league: the CPU spins an S into its slot") {
    game::Setup setup = league_setup(s_slot, "S");
    setup.tetris.custom->hold = false;
    setup.tetris.custom->previews = 0;
    const game::Replay replay = engine::play_alone({.name = "slow", .piece_time = 1000, .nodes = 200},
                                                   game::mode_named("zen"), 1, 1500, setup);
    CHECK(game::play_out(replay).as<tetris::Modern>()->last_clear() == Clear{.spin = Spin::mini, .lines = 2});
}

TEST_CASE("league: the bot keeps a small surge, and lets it go against an attack") {
    engine::Position position{.board = engine::Board(tetris::field_from(
                                  {"X.........", "XXXXXX...."}, engine::Board::width, engine::Board::height)),
                              .queue = test::kinds("I"),
                              .can_hold = false,
                              .streaks = {.difficult = 5},
                              .clear_rules = game::league_rules().clear_rules()};
    const auto surge = [&] {
        return engine::Position(position)
            .play(think(position, engine::Aim::attack, 100).choices[0].move)
            .surge;
    };
    CHECK(surge() == 0);
    position.streaks.difficult = 17;
    position.incoming = 19;
    CHECK(surge() == 16);
}

TEST_CASE("league: a review of one round has that round's pieces") {
    game::Replay replay = game::new_replay(game::mode_named("versus"), 1, {.rounds = 2});
    for (Tick tick = 0; tick < 4000; tick += 50) {
        replay.inputs.push_back({.tick = tick, .action = Action::hard});
    }
    replay.end = 4000;
    REQUIRE(game::rounds_played(replay) == std::vector{1, 2});
    const auto moves = [&](std::optional<int> round) {
        return engine::review(replay, {.round = round, .effort = 1}).moves;
    };
    const auto first = moves(1);
    const auto second = moves(2);
    REQUIRE_FALSE(first.empty());
    REQUIRE_FALSE(second.empty());
    CHECK(first.size() + second.size() == moves({}).size());
    CHECK(second.front().verdict.tick >= first.back().verdict.tick + game::Rounds::interval);
}

TEST_CASE("league: the review has an entry for an imported piece that our keys cannot place") {
    game::Setup setup = league_setup({"XXXXXXXXX.", "X..XXXXX.X", "X..XXXXX.X"}, "OOO");
    setup.seats[0].keys.held = {{.action = Action::recorded}};
    game::Replay replay = game::new_replay(game::mode_named("tetrio-custom"), 1, setup);
    replay.inputs = {{.tick = 10, .action = Action::place, .column = 2, .row = 1},
                     {.tick = 20, .action = Action::lock}};
    replay.end = 30;
    const engine::Review review = engine::review(replay, {.effort = 1});
    REQUIRE(review.moves.size() == 1);
    CHECK(std::get<engine::ModernScene>(review.moves[0].scene).played.placement.cells().back() ==
          Point{2, 0});
}

TEST_CASE("league: an imported move above our well is not judged, and adds nothing to the accuracy") {
    game::Setup setup = league_setup(tetris::Rows(20, "..XXXXXX.."), "OOOO");
    setup.seats[0].keys.held = {{.action = Action::recorded}};
    game::Replay replay = game::new_replay(game::mode_named("tetrio-custom"), 1, setup);
    replay.inputs = {{.tick = 10, .action = Action::place, .column = 5, .row = 21},
                     {.tick = 20, .action = Action::lock},
                     {.tick = 30, .action = Action::place, .column = 5, .row = 23},
                     {.tick = 40, .action = Action::lock}};
    replay.end = 50;
    const engine::Review review = engine::review(replay, {.effort = 1});
    REQUIRE(review.moves.size() == 2);
    CHECK(grade_of(review.moves[0], review) == engine::Grade::unjudged);
    CHECK(grade_of(review.moves[1], review) == engine::Grade::unjudged);
    CHECK(review.accuracy == 0);
}
