#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"
#include "support/games.hpp"
#include "support/testing.hpp"
#include "support/watch.hpp"

using namespace ochimono;
using namespace ochimono::test;
using namespace ochimono::game;

namespace {

constexpr Tick interval = Session::keyframe_interval;
constexpr Tick long_time = 3 * interval + 10 * one_second;

/// Long enough for a few keyframes, in a mode that never ends by itself.
Replay long_game() {
    return mashing(mode_named("zen"), 7, long_time);
}

Match played_to(Replay replay, Tick last) {
    replay.end = last;
    return play_out(replay);
}

/// Feeds a replay's inputs from the session's position on, as a player would.
void play_live(Session& session, const Replay& source) {
    Events events;
    const Tick from = session.match().now();
    for (const Input& input : source.inputs) {
        if (input.tick >= from) {
            session.run_to(input.tick - 1, events);
            session.feed(input);
        }
    }
    session.run_to(source.end, events);
}

} // namespace

TEST_CASE("a game played live is recorded as a file that verifies, in every mode") {
    for (const Mode& mode : modes()) {
        CAPTURE(mode.id);
        Replay source = mashing(mode, 3, 20 * one_second);
        source.setup = test::usual_setup(mode);
        Session session({.mode = &mode, .seed = source.seed, .setup = source.setup});
        play_live(session, source);
        CHECK(session.match() == play_out(source));

        const Replay saved = parse_replay(to_json(session.recording()));
        CHECK(saved.result == report(session.match()));
        CHECK(first_difference(saved.result, play_out(saved)) == std::nullopt);
    }
}

TEST_CASE("a game left before its first tick is recorded as a file that verifies") {
    Session session(
        {.mode = &mode_named("sprint"), .setup = {.seats = {{{.keys = {.held = {{Action::left, 400}}}}}}}});
    session.feed({.action = Action::hard});
    const Replay saved = session.recording();
    CHECK(first_difference(saved.result, play_out(saved)) == std::nullopt);
}

TEST_CASE("a game ends the same at 30, 60, 144 and 240 frames a second") {
    const int rate = GENERATE(30, 60, 144, 240);
    const Replay replay = mashing(mode_named("marathon"), 5, 30 * one_second);
    Session session(replay);
    Events events;
    for (Tick frame = 1; frame <= Tick{30} * rate; ++frame) {
        session.run_to(frame * one_second / rate, events);
    }
    CHECK(session.match() == play_out(replay));
}

TEST_CASE("a seek in any order equals playing straight to that tick") {
    const Replay replay = long_game();
    Session session(replay);
    for (const Tick tick : {2 * interval + 10'000, interval - 1, interval, interval - 2, long_time, Tick{0},
                            2 * interval - 1, 2 * interval + 1, 2 * interval + 1, Tick{12}}) {
        CAPTURE(tick);
        session.seek(tick);
        CHECK(session.match() == played_to(replay, tick));
    }
}

TEST_CASE("a seek to before the start stops at the start") {
    const Replay replay = long_game();
    Session session(replay);
    session.seek(interval + 10'000);
    session.seek(GENERATE(-1, -90'000));
    CHECK(session.match() == Session(replay).match());
}

TEST_CASE("a seek back from a finished game finds it still going") {
    const Replay replay = mashing(mode_named("sprint"), 1, one_minute);
    Session session(replay);
    session.seek(replay.end);
    REQUIRE(session.match().status() == Status::over);
    const Tick end = session.match().time();
    session.seek(end - 1);
    CHECK(session.match().status() == Status::playing);
    session.seek(replay.end);
    CHECK(session.match() == play_out(replay));
}

TEST_CASE("each move is listed once, however often it is played") {
    Session session(parse_replay(R"({"format": 1, "mode": "zen", "seed": 1, "setup": {"queue": "OO"},
        "inputs": [[100, "hard"], [200, "left"], [300, "hard"]], "end": 400})"));
    for (const Tick tick : {400, 0, 400, 150}) {
        session.seek(tick);
    }
    REQUIRE(session.moves().size() == 2);
    CHECK(session.moves()[0].tick == 100);
    CHECK(session.moves()[1].tick == 300);
    CHECK(session.moves()[1].pace == 2 * 19 + 2 * 17);
}

TEST_CASE("a take-over forgets what lay ahead, and the new game can be sought and verified") {
    const Tick fork = interval + GENERATE(-1, 0, 15'000);
    Session session(long_game());
    session.seek(long_time);
    session.seek(fork);
    session.cut();
    CHECK(session.replay().inputs.back().tick <= fork);
    CHECK(session.moves().back().tick <= fork);

    play_live(session, mashing(session.mode(), 8, long_time));
    const Replay saved = session.recording();
    CHECK(session.match() == play_out(saved));
    CHECK_FALSE(session.match() == play_out(long_game()));
    session.seek(2 * interval + 5'000);
    CHECK(session.match() == played_to(saved, 2 * interval + 5'000));
}

TEST_CASE("every mode has each figure that it shows or is ranked by") {
    for (const Mode& mode : modes()) {
        INFO(mode.id);
        REQUIRE_FALSE(mode.versions.empty());
        REQUIRE_FALSE(mode.results.empty());
        const Match match(new_replay(mode, 1));
        std::vector<Figure> figures{mode.pace, mode.ranking ? mode.ranking->figure : mode.pace};
        for (const auto& list : {mode.left_panel, mode.right_panel, mode.kept_figures()}) {
            figures.insert(figures.end(), list.begin(), list.end());
        }
        std::erase(figures, Figure::transition_score); // It comes later.
        if (mode.dealt_by_day) {                       // Which of these it has goes by the day's goal.
            std::erase(figures, Figure::garbage_left);
        }
        if (mode.dealt_by_day || (mode.preset && mode.preset->goal.time == 0)) {
            std::erase(figures, Figure::time_left);
        }
        for (const Figure figure : figures) {
            CAPTURE(mode.id, info(figure).key);
            CHECK(measure(match, figure).has_value());
        }
    }
}

TEST_CASE("figures are written as players read them") {
    CHECK(to_text(Figure::score, 999) == "999");
    CHECK(to_text(Figure::score, 1'048'210) == "1,048,210");
    CHECK(to_text(Figure::time, 26'018) == "0:26.018");
    CHECK(to_text(Figure::time, 61 * one_minute + 5'900) == "1:01:05");
    CHECK(to_text(Figure::seconds, 86) == "1:26");
    CHECK(to_text(Figure::seconds, 3'665) == "1:01:05");
    CHECK(to_text(Figure::pieces_a_second, 205) == "2.05");
    CHECK(to_text(Figure::four_line_rate, 80) == "80%");
    CHECK(to_text(Figure::grade, 12) == "S4");
}
