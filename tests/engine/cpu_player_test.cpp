#include "ochimono/engine/duel.hpp"
#include "ochimono/engine/levels.hpp"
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
    std::vector<Move> choose(const Position& position) override {
        std::vector<Move> moves = position.moves();
        std::ranges::stable_sort(moves, {}, [&](const Move& move) {
            return std::pair(-tetris::attack_for(Position(position).play(move)), move.placement.x);
        });
        return moves;
    }
    void interrupt() override {}
};

/// Decides nothing until it is interrupted.
class Stuck final : public Mind {
  public:
    std::vector<Move> choose(const Position& /*position*/) override {
        released_.wait(false);
        return {};
    }
    void interrupt() override {
        released_ = true;
        released_.notify_all();
    }

  private:
    std::atomic<bool> released_ = false;
};

game::Session first_piece(const std::string& mode, const tetris::Setup& setup, Pace pace) {
    game::Session session({.mode = &game::mode_named(mode), .setup = {.tetris = setup}});
    CpuPlayer player(std::make_unique<Greedy>(), pace, 0, Thinking::in_step);
    Events events;
    while (session.moves().empty()) {
        run_with(std::array{&player}, session, session.match().now(), events);
    }
    return session;
}

Duel duel_of(const Level& first, const Level& second, Thinking thinking) {
    return play_duel(*make_cpu(first, game::Aim::attack, 5, 0, thinking),
                     *make_cpu(second, game::Aim::attack, 5, 1, thinking), 5, tetris::Kicks::srs_plus);
}

} // namespace

TEST_CASE("a CPU player holds and spins with real keys, at any pace and soft drop speed") {
    const Pace pace = GENERATE(Pace{900, 300, 90}, Pace{240, 90, 24}, Pace{400, 0, 0});
    const int sdf = GENERATE(0, 1, 20);
    const auto session = first_piece("sprint",
                                     {.board = {"XX........", "X...XXXXXX", "XX.XXXXXXX"},
                                      .queue = test::kinds("OT"),
                                      .handling = {.sdf = sdf}},
                                     pace);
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
    CpuPlayer player(std::make_unique<Stuck>(), {}, 1, Thinking::background);
    Events events;
    run_with(std::array{&player}, session, 25 * one_second, events);
    CHECK(session.replay().inputs.empty());
    CHECK(session.match().as<tetris::Versus>()->totals(1).pieces == 1);
}

TEST_CASE("a level plays a game alone, and its recording verifies") {
    const game::Replay replay = play_alone(quick, game::mode_named("sprint"), 3, one_minute);
    const game::Match match = game::play_out(game::parse_replay(game::to_json(replay)));
    CHECK(match.status() == Status::won);
    CHECK(game::first_difference(replay.result, match) == std::nullopt);
}

TEST_CASE("a duel is the same game with and without threads, and the stronger side wins it") {
    const Duel duel = duel_of(cpu_level(1), quick, Thinking::in_step);
    CHECK(duel.winner == 1);
    CHECK(duel.replay == duel_of(cpu_level(1), quick, Thinking::awaited).replay);
    CHECK(game::first_difference(duel.replay.result, game::play_out(duel.replay)) == std::nullopt);
}

TEST_CASE("a CPU player plays every round of a match") {
    game::Session session({.mode = &game::mode_named("versus"), .setup = {.rounds = 2}});
    const auto player = make_cpu(quick, game::Aim::attack, 0, 1, Thinking::in_step);
    Events events;
    run_with(std::array{player.get()}, session, 5 * one_minute, events);
    CHECK(session.match().as<tetris::Versus>()->totals(1).wins == 2);
}

TEST_CASE("Wilson's interval has the textbook values") {
    const auto permille = [](Interval interval) {
        return std::pair(std::lround(interval.low * 1000), std::lround(interval.high * 1000));
    };
    CHECK(permille(wilson_interval(60, 100)) == std::pair(502L, 691L));
    CHECK(permille(wilson_interval(10, 10)) == std::pair(722L, 1000L));
    CHECK(permille(wilson_interval(0, 10)) == std::pair(0L, 278L));
}
