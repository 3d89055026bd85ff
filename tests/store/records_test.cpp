#include "ochimono/core/text.hpp"
#include "ochimono/game/report.hpp"
#include "store/data_folder.hpp"
#include "support/play.hpp"

namespace ochimono::test {

TEST_CASE("a game of every mode is kept with its figures and a replay that verifies") {
    DataFolder data;
    for (const game::Mode& mode : game::modes()) {
        INFO(mode.id);
        const Session session = finished_game(mode.id, 3, test::usual_setup(mode));
        const Record record = data.save(session).record;
        CHECK(data.records.history(&mode, 0, 9) == std::vector{record});
        CHECK(record.value(mode.results.front()) == measure(session.match(), mode.results.front())->value);
        const game::Replay replay = load_replay(data.records.replay_path(record.name));
        CHECK(game::play_out(replay) == session.match());
        CHECK_FALSE(game::first_difference(replay.result, session.match()));
    }
    CHECK(data.records.count(nullptr) == std::ssize(game::modes()));
    CHECK(data.notices.empty());
}

TEST_CASE("a game is a best only if it beats every earlier one") {
    DataFolder data;
    std::int64_t highest = -1;
    for (const std::uint32_t seed : {1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6}) {
        const Session session = marathon_with_lines(seed);
        const Saved saved = data.save(session);
        CHECK(saved.is_best == (session.match().well()->score > highest));
        CHECK((saved.best_before ? saved.best_before->ranking_value : -1) == highest);
        highest = std::max(highest, session.match().well()->score);
    }
    const game::Mode& mode = game::mode_named("marathon");
    const auto bests = data.records.bests(mode);
    REQUIRE(bests.size() == 1);
    CHECK(bests[0].ranking_value == highest);
    CHECK(bests[0].name < "game-16");
    CHECK(data.records.history(&mode, 1, 2)[1].name == "game-19");
    CHECK(data.records.progress(mode, "{}", 3).front().name == "game-19");
}

TEST_CASE("options that change the contest have bests of their own, and handling does not") {
    DataFolder data;
    for (const tetris::Setup& setup :
         std::vector<tetris::Setup>{{.level = 10}, {.level = 9}, {}, {.level = 1}, {.endless = true}}) {
        data.save(marathon_with_lines(1, {.tetris = setup}));
    }
    data.save(marathon_with_lines(1, {.seats = {{{.keys = {{.das = 50}}}}}}));
    std::string options;
    for (const Record& best : data.records.bests(game::mode_named("marathon"))) {
        options += best.options;
    }
    CHECK(options == R"({}{"level":9}{"level":10}{"endless":true})");
}

TEST_CASE("a game with help or a given start is marked and never a best") {
    DataFolder data;
    Session helped = marathon_with_lines(1);
    helped.mark_assisted();
    CHECK(data.save(helped).record.assisted);
    for (const Session& session : {marathon_with_lines(1, {.tetris = {.board = {"X........."}}}),
                                   marathon_with_lines(1, {.tetris = {.queue = kinds("I")}}),
                                   marathon_with_lines(1, {.tetris = {.hold = kinds("I")[0]}}),
                                   finished_game("drops", 1, {.drops = {.balls = "111"}}),
                                   finished_game("drops", 1, {.drops = {.dealer = false}})}) {
        const Saved saved = data.save(session);
        CHECK(saved.record.given_start);
        CHECK_FALSE(saved.is_best);
    }
    CHECK(data.records.bests(game::mode_named("marathon")).empty());
    CHECK(data.records.bests(game::mode_named("drops")).empty());
}

TEST_CASE("a top-out with no lines is no best, even if an earlier release ranked it") {
    DataFolder data;
    Session dropped = new_game("marathon");
    for (Events unheard; !dropped.match().ended(); dropped.run_to(dropped.match().now(), unheard)) {
        dropped.feed({.action = Action::hard});
    }
    const Saved saved = data.save(dropped);
    REQUIRE(saved.record.value(game::Figure::score) > 0);
    CHECK_FALSE(saved.is_best);

    Record ranked = saved.record;
    ranked.ranking_value = 1'000'000;
    data.records.replace(ranked, game::to_json(dropped.recording()));
    CHECK(data.all() == std::vector{saved.record});
    CHECK(data.records.bests(*ranked.mode).empty());
    CHECK(data.save(marathon_with_lines(1)).is_best);
}

TEST_CASE("a race that was lost is no best, however short") {
    DataFolder data;
    const Saved saved = data.save(finished_game("sprint", 1));
    CHECK(saved.record.status == Status::over);
    CHECK_FALSE(saved.is_best);
}

TEST_CASE("a replay's date is listed in UTC") {
    const auto [given, listed] = GENERATE(std::pair("2026-03-14T21:05:00+09:00", "2026-03-14T12:05:00Z"),
                                          std::pair("2026-03-14T21:05:00.250Z", "2026-03-14T21:05:00Z"),
                                          std::pair("2026-03-14", "2026-03-14T00:00:00Z"));
    const game::Replay replay{.mode = &game::mode_named("zen"), .date = given};
    CHECK(record_of("game", replay, game::play_out(replay)).date == listed);
}

TEST_CASE("a bad replay is refused with the name of its file") {
    const ScratchFolder folder;
    os::write_file(folder / "game.json", "{}");
    try {
        load_replay(folder / "game.json");
        FAIL("it was accepted");
    } catch (const BadInput& error) {
        CHECK(error.what() == folder / "game.json: it is not a replay of ochimono, TETR.IO or Jstris");
    }
}

} // namespace ochimono::test

TEST_CASE("two finishes of one waiting game are both kept, and each only once") {
    const ochimono::test::ScratchFolder folder;
    ochimono::store::Records records(folder.path(), {});
    for (const std::uint32_t seed : {1, 2, 2, 1}) {
        const auto played = ochimono::test::finished_game("marathon", seed);
        records.save("game", played.recording(), played.match());
    }
    CHECK(records.count(nullptr) == 2);
}
