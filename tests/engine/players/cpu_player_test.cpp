#include "ochimono/engine/players/bot_match.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/report.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <cmath>

using namespace ochimono;
using namespace ochimono::engine;
using test::Rows;

namespace {

constexpr Level quick{.name = "Quick", .piece_time = 200, .nodes = 300};

/// Wants the moves that make the most attack, and of those the leftmost.
class Greedy : public Mind {
  public:
    Work<std::vector<Move>> choose(Position position) override {
        std::vector<Move> moves = position.moves();
        std::ranges::stable_sort(moves, {}, [&](const Move& move) {
            return std::pair(-tetris::attack_for(Position(position).play(move)), move.placement.x);
        });
        co_return moves;
    }
};

/// Never decides.
class Stuck final : public Mind {
  public:
    Work<std::vector<Move>> choose(Position /*position*/) override {
        for (;;) {
            co_await EndOfSlice{};
        }
    }
};

using Sources = std::array<game::Source*, 2>;

game::Session first_piece(const std::string& mode, const tetris::Setup& setup, HandSpeed pace,
                          tetris::Handling handling = {}) {
    game::Session session(
        {.mode = &game::mode_named(mode), .setup = {.tetris = setup, .seats = {{{.keys = {handling}}}}}});
    CpuPlayer player(std::make_unique<Greedy>(), pace, 0);
    Events events;
    while (session.moves().empty()) {
        run_with(Sources{&player}, session, session.match().now(), events);
    }
    return session;
}

BotGame game_between(const Level& first, const Level& second, Thinking thinking) {
    return play_bot_game(*make_cpu(first, game::Aim::attack, 5, 0, thinking),
                         *make_cpu(second, game::Aim::attack, 5, 1, thinking),
                         game::new_replay(game::mode_named("versus"), 5));
}

} // namespace

TEST_CASE("a CPU player holds and spins with real keys, at any pace and soft drop speed") {
    const HandSpeed pace = GENERATE(HandSpeed{900, 300, 90}, HandSpeed{240, 90, 24}, HandSpeed{400, 0, 0});
    const int sdf = GENERATE(0, 1, 20);
    const auto session = first_piece(
        "sprint", {.board = {"XX........", "X...XXXXXX", "XX.XXXXXXX"}, .queue = test::kinds("OT")}, pace,
        {.sdf = sdf});
    CHECK(test::board(session.match()) == Rows{"XX........"});
    CHECK(session.match().as<tetris::Modern>()->last_clear() == Clear{Spin::full, 2});
}

TEST_CASE("a CPU player keeps its pace") {
    const auto session = first_piece("sprint", {.queue = test::kinds("OO")}, {1000, 400, 100});
    std::vector<Tick> ticks;
    std::ranges::transform(session.replay().inputs, std::back_inserter(ticks), &Input::tick);
    CHECK(ticks == std::vector<Tick>{400, 500, 600, 700, 999});
}

TEST_CASE("when gravity puts a place out of reach, a CPU player takes the best that is left") {
    const auto session =
        first_piece("marathon", {.board = Rows(8, "..X......."), .queue = test::kinds("OO"), .level = 20},
                    {400, 200, 40});
    CHECK(test::board(session.match()).back() == "..XOO.....");
}

TEST_CASE("the game goes on while a CPU player thinks in the background") {
    game::Session session({.mode = &game::mode_named("versus")});
    os::Executor executor;
    CpuPlayer player(std::make_unique<Stuck>(), {}, 1, {.executor = &executor, .game_waits = false});
    Events events;
    run_with(Sources{nullptr, &player}, session, 25 * one_second, events);
    CHECK(session.replay().inputs.empty());
    CHECK(measure(session.match(), game::Figure::pieces, 1)->value == 1);
}

TEST_CASE("a level plays a game alone, and its recording verifies") {
    const game::Replay replay = play_alone(quick, game::mode_named("sprint"), 3, one_minute);
    const game::Match match = game::play_out(game::parse_replay(game::to_json(replay)));
    CHECK(match.status() == Status::won);
    CHECK(game::first_difference(replay.result, match) == std::nullopt);
}

TEST_CASE("a game between bots is the same game with and without threads, and the stronger side wins it") {
    os::Executor executor;
    const BotGame played = game_between(cpu_level(1), quick, {});
    CHECK(played.winner == 1);
    CHECK(played.replay == game_between(cpu_level(1), quick, {&executor}).replay);
    CHECK(game::first_difference(played.replay.result, game::play_out(played.replay)) == std::nullopt);
}

TEST_CASE("a CPU player plays every round of a match") {
    game::Session session({.mode = &game::mode_named("versus"), .setup = {.rounds = 2}});
    const auto player = make_cpu(quick, game::Aim::attack, 0, 1);
    Events events;
    run_with(Sources{nullptr, player.get()}, session, 5 * one_minute, events);
    CHECK(session.match().rounds()->wins[1] == 2);
}

TEST_CASE("Wilson's interval has the textbook values") {
    const auto permille = [](Interval interval) {
        return std::pair(std::lround(interval.low * 1000), std::lround(interval.high * 1000));
    };
    CHECK(permille(wilson_interval(60, 100)) == std::pair(502L, 691L));
    CHECK(permille(wilson_interval(10, 10)) == std::pair(722L, 1000L));
    CHECK(permille(wilson_interval(0, 10)) == std::pair(0L, 278L));
}
