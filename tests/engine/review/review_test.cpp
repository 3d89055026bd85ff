#include "ochimono/core/text.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/engine/players/bot_match.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/players/solo.hpp"
#include "ochimono/engine/review/modern_review.hpp"
#include "ochimono/engine/review/trials.hpp"

#include "support/play.hpp"
#include "support/testing.hpp"

#include <sstream>

using namespace ochimono;
using namespace ochimono::engine;
using tetris::Rows;

namespace {

constexpr ReviewOptions light{.effort = 10};

Review review_of(const game::Replay& replay, ReviewOptions options = light) {
    return review(replay, options);
}

/// Taps the keys `gap` ticks apart.
game::Replay replay_of(std::string_view mode, const Rows& board, std::string_view queue,
                       const std::string& keys, Tick gap = 10) {
    game::Replay replay{.mode = &game::mode_named(mode),
                        .setup = {{.board = board, .queue = test::kinds(queue)}}};
    std::istringstream words(keys);
    for (std::string word; words >> word;) {
        replay.inputs.push_back(game::parse_action(word));
        replay.inputs.back().tick = replay.end += gap;
    }
    return replay;
}

std::string reason_for(std::string_view mode, const Rows& board, std::string_view queue,
                       const std::string& keys) {
    const Review result = review_of(replay_of(mode, board, queue, keys), {.effort = 30});
    return result.moments.empty() ? "" : words_of(result.moments.front().reason);
}

game::Replay poor_game() {
    return play_alone(cpu_level(1), game::mode_named("marathon"), 5, one_minute);
}

const Rows slot{"XX........", "X...XXXXXX", "XX.XXXXXXX", "XXXXXXXX.X"};

} // namespace

TEST_CASE("a review gives reasons from the position") {
    CHECK(reason_for("zen", slot, "TOSZLJ", "right right right right hard") ==
          "Spends a T that could have been spun");
    CHECK(reason_for("zen", slot, "OTSZLJ", "left left hard") == "Spoils the slot for a T-spin double");
    CHECK(reason_for("sprint", {"XXX....XXX", "XXXX..XXXX", "XXXX..XXX."}, "TOSZLJ", "hard") ==
          "Covers 4 holes");
    CHECK(reason_for("zen", Rows(4, "XXXXXXXXX."), "ISZSZO", "hard") == "Gives up a perfect clear");
    CHECK(reason_for("sprint", Rows(19, "XXXXXX...."), "OSZLJT", "hard") ==
          "Tops out when there was a way to survive");
}

TEST_CASE("an overhang that the next piece slides under is a hole only in Sprint") {
    const Position position{.queue = test::kinds("ZJO")};
    const auto placed = [](tetris::Kind kind, const tetris::Shape& cells) {
        return Move{*Placement::covering(kind, cells)};
    };
    const Choice tucks{.move = placed(tetris::Kind::Z, {{{4, 1}, {5, 1}, {5, 0}, {6, 0}}}),
                       .follow_up = {placed(tetris::Kind::J, {{{2, 1}, {2, 0}, {3, 0}, {4, 0}}})}};
    const Choice flat{.move = {placed(tetris::Kind::J, {{{0, 1}, {0, 0}, {1, 0}, {2, 0}}}).placement, true},
                      .follow_up = {placed(tetris::Kind::O, {{{8, 1}, {9, 1}, {8, 0}, {9, 0}}})}};
    CHECK(explain(position, tucks, flat, Aim::score).fault != Fault::covers_holes);
    CHECK(words_of(explain(position, tucks, flat, Aim::sprint)) == "Covers a hole");
}

TEST_CASE("a player who has never tucked a piece is shown no tuck") {
    const Review result =
        review_of(replay_of("marathon", {}, "SZSZTOLJITLJ", "hard hard hard hard hard hard hard hard"));
    REQUIRE_FALSE(result.moments.empty());
    for (const Moment& moment : result.moves) {
        const auto& scene = std::get<ModernScene>(moment.scene);
        Board board = scene.position.board;
        CHECK_FALSE(needs_soft_drop(board, scene.better.placement));
        board.place(scene.better.placement);
        for (const Move& move : scene.follow_up) {
            CHECK_FALSE(needs_soft_drop(board, move.placement));
            board.place(move.placement);
        }
    }
}

TEST_CASE("a review of Survival digs the rows that have risen, and foresees more") {
    const Review result = review_of(replay_of("survival", {}, "OOOO", "hard hard hard", 3500));
    REQUIRE(result.moves.size() == 3);
    const auto& last = std::get<ModernScene>(result.moves.back().scene);
    CHECK(last.position.rows_to_dig == 2);
    CHECK(last.pressure.floor == 1000);
    CHECK(result.unit.many == "pieces");
}

TEST_CASE("a tower of blind drops is named, though the engine could dig it out") {
    const Review result = review_of(replay_of("marathon", {}, "SZSZTOLJI", "hard hard hard hard hard hard"));
    CHECK(result.moves.back().verdict.accuracy < 500);
    CHECK(std::ranges::count(result.moments, Fault::covers_holes,
                             [](const Moment& moment) { return moment.reason.fault; }) > 0);
}

TEST_CASE("the same placement is judged by the aim of its mode") {
    // The O makes the overhang of a T-spin, which in Sprint is only in the way.
    const auto grade_in = [](std::string_view mode) {
        const Rows notch(slot.begin() + 1, slot.end());
        const Review result = review_of(replay_of(mode, notch, "OTSZLJ", "left left left left hard"));
        return grade_of(result.moves.at(0), result);
    };
    CHECK(grade_in("zen") == Grade::good);
    CHECK(grade_in("sprint") >= Grade::mistake);
}

TEST_CASE("a review knows only what the player knew") {
    const auto first_verdict = [](std::string_view queue) {
        return review_of(replay_of("zen", slot, queue, "hard")).moves.at(0).verdict;
    };
    CHECK(first_verdict("OSZLJITTT") == first_verdict("OSZLJISSS"));
}

TEST_CASE("a review does not depend on its threads") {
    const game::Replay replay = poor_game();
    os::Executor no_threads(os::Executor::Threads::none);
    const Review alone = Reviewer(no_threads, replay, {.effort = 5}).wait();
    CHECK_FALSE(alone.moments.empty());
    CHECK((alone == review_of(replay, {.effort = 5})));
}

TEST_CASE("each moment can be retried, and its better line can be played") {
    const game::Replay replay = poor_game();
    const Review result = review_of(replay);
    game::Session session(replay);
    session.seek(replay.end);
    CHECK(result.moves.size() == session.moves().size());
    REQUIRE(result.moments.size() > 1);
    CHECK(result.moments.front().verdict.loss >= result.moments.back().verdict.loss);
    for (const Moment& moment : result.moments) {
        const auto& scene = std::get<ModernScene>(moment.scene);
        CHECK(moment.verdict == result.moves.at(moment.move).verdict);
        session.seek(moment.verdict.retry_from);
        Position position = Position::of(*session.match().as<tetris::Modern>());
        CHECK(position == scene.position);
        CHECK(std::ranges::count(position.moves(), scene.better) == 1);
        position.play(scene.better);
        for (const Move& move : scene.follow_up) {
            REQUIRE(std::ranges::count(position.moves(), move) == 1);
            position.play(move);
        }
    }
}

TEST_CASE("a review sees every piece: held, locked in one tick, or left to fall") {
    CHECK(review_of(replay_of("sprint", {}, "TTSZ", "hold hard hold hard hard", 0)).moves.size() == 3);
    game::Replay idle{.mode = &game::mode_named("sprint"), .end = one_minute};
    CHECK(std::ssize(review_of(idle).moves) == game::play_out(idle).well()->pieces);
    idle.end = 0;
    CHECK(review_of(idle).moves.empty());
}

TEST_CASE("a review of Versus follows either seat through the rounds") {
    game::Replay replay{.mode = &game::mode_named("versus"), .setup = {.rounds = 2}, .end = 10 * one_second};
    for (Tick tick = 100; tick < replay.end; tick += 100) {
        replay.inputs.push_back({.tick = tick,
                                 .action = Action::hard,
                                 .seat = static_cast<std::uint8_t>(tick % 400 == 0 ? 0 : 1)});
    }
    const game::Match match = game::play_out(replay);
    REQUIRE(match.rounds()->number == 2);
    CHECK(std::ssize(review_of(replay).moves) == measure(match, game::Figure::pieces, 0)->value);
    CHECK(std::ssize(review_of(replay, {.seat = 1, .effort = 10}).moves) ==
          measure(match, game::Figure::pieces, 1)->value);
}

TEST_CASE("a review that is dropped stops, and other rules are refused") {
    os::Executor executor(os::Executor::Threads::none);
    {
        Reviewer reviewer(executor, poor_game());
        executor.run_slices({});
        CHECK(reviewer.poll() == nullptr);
        CHECK(executor.busy());
    }
    executor.run_slices({});
    executor.run_slices({});
    CHECK_FALSE(executor.busy());
    CHECK_THROWS_AS(review({.mode = &game::mode_named("master")}), BadInput);
}

TEST_CASE("accuracy rises with the CPU's level") {
    // One short game is too few: a middling player can get through it with no plain fault.
    const auto accuracy = [](int level) {
        return accuracy_of_level(level, 1, 30, light) + accuracy_of_level(level, 3, 30, light) +
               accuracy_of_level(level, 5, 30, light);
    };
    const int middling = accuracy(4);
    CHECK(accuracy(1) < middling);
    CHECK(middling < accuracy(8));
}

TEST_CASE("blunders planted in good games are among the moments named") {
    for (const char* id : {"zen", "sprint", "dig"}) {
        const BlunderCount count = review_planted_blunders(game::mode_named(id), 1, 32, 2000, light);
        CHECK(count.planted == 2);
        CHECK(count.named == 2);
    }
}

TEST_CASE("the second bag of a DT cannon is no mistake, since the player's next pieces carry it out") {
    const auto dt = std::ranges::find(learn::openers(), "dt", &learn::Opener::id);
    const Review result = review_of(deal(*dt, 1).finish().exercise.demonstration(), {.effort = 50});
    CHECK(result.moments.empty());
    CHECK(std::ranges::any_of(result.moves, &Moment::pays_off));
}

TEST_CASE("garbage that comes while a piece is in play counts only if it could be seen in time") {
    const auto incoming_if_dropped_at = [](Tick tick) {
        game::Replay replay =
            replay_of("versus", Rows(4, "XXXXXXXXX."), "I", "cw right right right right hard");
        replay.inputs.push_back({.tick = replay.end = tick, .action = Action::hard, .seat = 1});
        return std::get<ModernScene>(review_of(replay, {.seat = 1, .effort = 5}).moves.at(0).scene)
            .position.incoming;
    };
    CHECK(incoming_if_dropped_at(300) == 0);
    CHECK(incoming_if_dropped_at(700) == 14);
}

TEST_CASE("the first moves of a review come before the rest") {
    os::Executor executor(os::Executor::Threads::none);
    Reviewer reviewer(executor, poor_game(), light);
    while (reviewer.poll() == nullptr && reviewer.so_far().moves.empty()) {
        executor.run_slices({});
    }
    CHECK(reviewer.so_far().moves.size() == 4);
    CHECK(reviewer.wait().moves.size() > 8);
}

TEST_CASE("a cost is a round number of something that a player knows") {
    const Moment moment{.verdict = {.loss = 437'000}, .level = 19};
    CHECK(cost_of(moment, {"", "", true}).amount == 8300);
    CHECK(cost_of({.verdict = {.loss = 1300}}, {"piece", "pieces"}).unit == "piece");
    CHECK(cost_of({.reason = {Fault::tops_out}}, {"piece", "pieces"}).unit.empty());
}
