// Every custom rule together with the others, in the rules themselves and in each engine.
#include "ochimono/core/chance.hpp"
#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/bot/adviser.hpp"
#include "ochimono/engine/bot/perfect_clear.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/variations.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"
#include "support/variations.hpp"

#include <algorithm>

using namespace ochimono;
using tetris::Modern;

namespace {

bool keeps_to_its_columns(const Modern& game) {
    const tetris::Well& well = game.well();
    const auto is_inside = [&](Point cell) {
        return game.columns().contains(cell.x) && well.field.is_free(cell);
    };
    return well.field.columns() == game.columns() &&
           (!well.piece_in_play || std::ranges::all_of(well.piece.cells(), is_inside));
}

tetris::Shape in_order(tetris::Shape cells) {
    std::ranges::sort(cells);
    return cells;
}

/// Makes the move with real keys, and says whether the piece locked where the engine said that it would.
bool is_played_by_keys(Modern& game, const engine::Move& move) {
    Events events;
    if (move.hold) {
        game.apply({.action = Action::hold}, 0, events);
    }
    const tetris::Well& well = game.well();
    if (well.piece.kind != move.placement.kind) {
        return false;
    }
    const auto path = find_path(engine::Board(well.field), well.piece, move.placement, game.kicks(),
                                Spin::none, game.variation().other_spins);
    for (const engine::Key key : path.value_or(engine::Path{})) {
        do {
            game.apply({.action = action_of(key)}, 0, events);
        } while (key == engine::Key::drop && !is_resting(well.field, well.piece));
    }
    const auto lock = std::ranges::find(events, Event::Kind::locked, &Event::kind);
    return lock != events.end() && in_order(lock->cells) == in_order(move.placement.cells());
}

} // namespace

TEST_CASE("under any custom rules, a piece never leaves its columns") {
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const game::Replay replay = test::any_custom_game(seed);
        INFO(test::rules_text(replay));
        game::Session session(replay);
        Chance chance(seed);
        bool kept = true;
        for (int key = 0; key < 200 && kept && !session.match().ended(); ++key) {
            using enum Action;
            constexpr std::array actions{left, right, down, hard, cw, ccw, flip, hold};
            session.feed({.action = actions[chance.draw(8)], .edge = static_cast<Edge>(chance.draw(3))});
            Events events;
            session.run_to(session.match().now() + chance.draw(80), events);
            kept = keeps_to_its_columns(*session.match().as<Modern>());
        }
        REQUIRE(kept);
    }
}

TEST_CASE("under any custom rules, the hint's moves can be played") {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const game::Replay replay = test::any_custom_game(seed);
        INFO(test::rules_text(replay));
        Modern game = *game::Match(replay).as<Modern>();
        for (int piece = 0; piece < 12 && game.status() == Status::playing; ++piece) {
            const auto position = engine::Position::of(game);
            const engine::Thought thought =
                advise(position, moves_in_reach(position), replay.mode->judged_for, 200, true).finish();
            REQUIRE_FALSE(thought.choices.empty());
            REQUIRE(is_played_by_keys(game, thought.choices.front().move));
        }
    }
}

TEST_CASE("under any custom rules, the finder's plan can be played, and empties the well") {
    int plans = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        game::Replay replay = test::any_custom_game(seed);
        replay.setup.tetris.board = {"XXX.....XX", "XXXX...XXX", "XXX....XXX"};
        INFO(test::rules_text(replay));
        Modern game = *game::Match(replay).as<Modern>();
        const auto plan = find_perfect_clear(engine::Position::of(game)).finish();
        for (const engine::Move& move : plan) {
            REQUIRE(is_played_by_keys(game, move));
        }
        plans += plan.empty() ? 0 : 1;
        REQUIRE(game.last_clear().perfect == !plan.empty());
    }
    CHECK(plans >= 20);
}

TEST_CASE("under any custom rules, the CPU plays on, with only the keys that they allow") {
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
        const game::Replay replay = test::any_custom_game(seed);
        INFO(test::rules_text(replay));
        const std::vector<Action> allowed = game::actions_in(*replay.mode, replay.setup);
        const auto cpu = engine::make_cpu({.name = "quick", .piece_time = 100, .nodes = 200},
                                          replay.mode->judged_for, seed, 0);
        game::Session session(replay);
        bool lawful = true;
        for (Events events; session.match().now() < 2000 && !session.match().ended();) {
            cpu->look(session.match());
            for (const Input& input : cpu->inputs_for(session.match())) {
                lawful = lawful && std::ranges::count(allowed, input.action) > 0;
                session.feed(input);
            }
            session.run_to(session.match().now(), events);
        }
        REQUIRE(lawful);
        REQUIRE(session.match().well()->pieces >= 4);
    }
}

TEST_CASE("the engine sees no held piece under rules that have no hold") {
    const auto game =
        test::start("zen", {}, "O", {.hold = tetris::Kind::I, .custom = tetris::Variation{.hold = false}});
    CHECK_FALSE(engine::Position::of(*game.as<Modern>()).hold);
}

TEST_CASE("the finder gives the chance of a perfect clear only for pieces that come in bags") {
    const auto dealing = GENERATE(tetris::Dealing::bag, tetris::Dealing::uniform);
    const auto game = test::start("zen", {"XXXXXX....", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."}, "O",
                                  {.custom = tetris::Variation{.previews = 0, .dealing = dealing}});
    const auto position = engine::Position::of(*game.as<Modern>());
    os::Executor executor;
    engine::Adviser adviser(executor, engine::Aim::attack);
    adviser.ask(engine::Adviser::Question::perfect_clear, position);
    executor.finish_all();
    adviser.follow(position);
    executor.finish_all();
    CHECK((adviser.percent() != nullptr) == (dealing == tetris::Dealing::bag));
}
