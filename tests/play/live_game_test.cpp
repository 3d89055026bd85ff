// Whole games with no window.
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/play/live_game.hpp"
#include "ochimono/store/replay_file.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using play::LiveGame;
using Phase = LiveGame::Phase;

namespace {

play::GameRequest versus(game::Player first, game::Player second) {
    return {game::new_replay(game::mode_named("versus"), 7, {.rounds = 2, .seats = {{{first}, {second}}}})};
}

/// Stands in for a player over a network: it gives inputs that were made elsewhere.
class Relay final : public game::Source {
  public:
    std::vector<Input> inputs_for(const game::Match& match) override {
        return match.now() % 100 == 0 ? std::vector<Input>{{.action = Action::hard}} : std::vector<Input>{};
    }
};

/// Runs frames until the game ends, letting the background catch up after each. Gives the time.
Tick play_out(LiveGame& game, os::Executor& executor) {
    Tick now = 0;
    for (; game.phase() != Phase::ended && now < 10 * one_minute; now += 200) {
        game.update(now);
        executor.finish_all();
    }
    return now;
}

} // namespace

TEST_CASE("a live game plays a whole match with no window, and saves it") {
    const test::ScratchFolder folder;
    os::Executor executor;
    store::Archive archive(folder.path(), executor);
    auto request = versus(game::Player::at_level(3), {game::Player::Kind::person});
    request.replay.setup.own_seat = 1;
    LiveGame game(request, play::usual_sources(executor), &archive);
    CHECK(game.own_seats() == 0b10);
    game.start(0);
    for (Tick now = 0; game.phase() != Phase::ended && now < one_minute; now += 400) {
        game.tap(1, {.action = Action::hard}, now);
        game.tap(0, {.action = Action::finish}, now); // The CPU's seat takes no keys.
        game.update(now);
        executor.finish_all();
    }
    CHECK(game.match().rounds()->wins == std::array{2, 0});
    CHECK(game.session().moves(0).size() > 1);

    const store::Record record = game.comparison().saved.wait()->record;
    CHECK(record.status == Status::over);
    CHECK(record.options == R"({"opponent":"cpu 3","rounds":2})");
    CHECK(game::play_out(*archive.load(record.name).wait()).checksum() == game.match().checksum());
}

TEST_CASE("a game with no opening takes a key that comes before its first update") {
    os::Executor executor;
    LiveGame game({game::new_replay(game::mode_named("calm"), 1)}, play::usual_sources(executor));
    game.press(0, {"Space"}, Action::pop, 5);
    game.release({"Space"}, 20);
    game.update(40);
    REQUIRE(game.session().replay().inputs.size() == 1);
    CHECK(game.session().replay().inputs[0].action == Action::pop);
    CHECK(game.session().replay().inputs[0].tick == 0);
}

TEST_CASE("any source can take a seat") {
    os::Executor executor;
    LiveGame game(versus({}, {}),
                  [](const play::GameRequest& request, int seat) -> std::unique_ptr<game::Source> {
                      return seat == 0 ? std::make_unique<Relay>() : play::keys_only(request, seat);
                  });
    play_out(game, executor);
    CHECK(game.match().rounds()->winner == 1);
    CHECK(game.take_changes().ended);
}

TEST_CASE("a bot that cannot be started forfeits, and says why") {
    os::Executor executor;
    play::GameRequest request = versus({}, {game::Player::Kind::bot});
    request.bot = "./no such bot";
    LiveGame game(request, play::usual_sources(executor));
    play_out(game, executor);
    CHECK(game.match().status(0) == Status::won);
    CHECK(game.take_changes().fault.value_or("").starts_with("did not start: "));
}

TEST_CASE("a live game counts down, takes keys at their own ticks and stands still in a pause") {
    LiveGame game({game::new_replay(game::mode_named("sprint"), 1)});
    game.update(1000);
    CHECK(game.beats_left() == 3);
    game.press(0, {"Left"}, Action::left, 2000);
    game.update(2350);
    CHECK(game.session().replay().setup.seats[0].keys.held == std::vector<Held>{{Action::left, 350}});
    game.press(0, {"X"}, Action::cw, 2360);
    game.update(2400);
    game.pause();
    game.update(2900);
    CHECK(game.match().time() == 50);
    game.leave();
    CHECK(game.session().replay().inputs == std::vector<Input>{{10, Action::cw, Edge::press},
                                                               {51, Action::left, Edge::release},
                                                               {51, Action::cw, Edge::release}});
}

TEST_CASE("after a pause there is a countdown, in which keys only get ready") {
    LiveGame game({game::new_replay(game::mode_named("sprint"), 1)});
    game.start(0);
    game.press(0, {"Left"}, Action::left, 10);
    game.update(20);
    game.pause();
    game.resume(1000);
    game.update(1000);
    game.press(0, {"Space"}, Action::hard, 1100);
    game.press(0, {"Right"}, Action::right, 1200);
    game.update(1900);
    CHECK(game.beats_left() == 1);
    CHECK(game.match().time() == 20);
    game.update(2350);
    CHECK(game.session().replay().inputs == std::vector<Input>{{10, Action::left, Edge::press},
                                                               {21, Action::left, Edge::release},
                                                               {21, Action::right, Edge::press}});
}

TEST_CASE("turn and hold keys that are down when a countdown ends act once, in every round") {
    play::GameRequest request = versus({}, {});
    request.replay.setup.tetris.queue = {tetris::Kind::O, tetris::Kind::T};
    LiveGame game(request);
    const auto hold_and_turn = [&](Tick time) {
        game.press(0, {"W"}, Action::cw, time);
        game.press(0, {"C"}, Action::hold, time);
    };
    const auto has_acted = [&] {
        return game.match().as<tetris::Modern>()->hold() == tetris::Kind::O &&
               game.match().well()->piece.rotation == 1;
    };
    game.update(0);
    hold_and_turn(100);
    game.update(1350);
    CHECK(has_acted());

    for (int piece = 0; piece < 25; ++piece) {
        game.tap(1, {.action = Action::hard}, 1400);
    }
    for (Tick now = 1400; now < 4500; now += 100) {
        game.update(now);
    }
    CHECK(game.match().rounds()->number == 2);
    CHECK(has_acted());

    LiveGame master(
        {game::new_replay(game::mode_named("master"), 1, {.tetris = {.queue = {tetris::Kind::T}}})});
    master.press(0, {"W"}, Action::cw, 0);
    master.start(10);
    master.update(100);
    CHECK(master.match().well()->piece.rotation == 1);
}

TEST_CASE("a game keeps its rules through Continue and export, and a retry takes the newest") {
    const test::ScratchFolder folder;
    os::Executor executor;
    store::Archive archive(folder.path(), executor);
    LiveGame first({{.mode = &game::mode_named("master"), .rules = GENERATE(1, 2)}}, play::keys_only,
                   &archive);
    first.start(0);
    first.tap(0, {.action = Action::left}, 900);
    first.leave();

    const store::Resumed resumed = *archive.resume(archive.unfinished().wait()->at(0).name).wait();
    const LiveGame second({.replay = resumed.replay, .from_end = true});
    CHECK(second.match() == first.match());
    CHECK(store::load_replay(*archive.export_replay(second.session().recording()).wait()).rules ==
          first.request().replay.rules);
    CHECK(second.request().again().replay.rules == 2);
}

TEST_CASE("a retry while the credits roll keeps the Grand Master's game") {
    game::Replay replay = store::load_replay(test::source_path("tests/fixtures/rules-2/grand-master.json"));
    replay.end = 470 * one_second;

    const test::ScratchFolder folder;
    os::Executor executor;
    store::Archive archive(folder.path(), executor);
    LiveGame game({.replay = replay, .from_end = true}, play::keys_only, &archive);
    game.start(0);
    REQUIRE(game.match().as<tetris::Master>()->frames_rolled() > 0);
    REQUIRE(game.phase() == Phase::running);
    game.abandon();
    REQUIRE(game.phase() == Phase::ended);
    CHECK(game.comparison().saved.wait()->record.status == Status::won);
}

TEST_CASE("a pause between rounds adds no countdown to the round's own") {
    LiveGame game(versus({}, {}));
    game.start(0);
    Tick now = 0;
    for (; !game.match().rounds()->next_start; now += 100) {
        game.tap(0, {.action = Action::hard}, now);
        game.update(now + 50);
    }
    game.pause();
    game.resume(now);
    game.update(now + 10);
    CHECK(game.beats_left() == 0);
}
