#include "ochimono/core/text.hpp"
#include "ochimono/game/pace.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/game/report.hpp"
#include "support/games.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

namespace ochimono::test {
namespace {

using game::Playback;

void watch_to_end(Playback& playback, Tick frame) {
    Events events;
    while (!playback.at_end()) {
        playback.run(frame, events);
    }
}

game::Replay held_left() {
    return game::parse_replay(R"({"format": 1, "mode": "zen", "seed": 1, "end": 2000,
        "setup": {"queue": "OOO", "handling": {"das": 50, "arr": 0}, "held": {"down": 10}},
        "inputs": [[100, "+left"], [200, "hard"], [200, "-down"], [900, "hard"], [1000, "-left"]]})");
}

std::string keys_at(Tick now, Tick linger) {
    std::string words;
    for (const Input& key : keys_down(held_left(), now, linger)) {
        words += std::string(word_of(key.action)) + " ";
    }
    return words;
}

} // namespace

TEST_CASE("watching again, at any speed or after seeking, ends with the same board and the same time") {
    const game::Session played = finished_game(GENERATE("marathon", "classic", "drops"), 5);
    Playback playback = Playback::of(played.recording()).finish();
    CHECK_FALSE(playback.difference());
    playback.change_speed(-9);
    for (const int speed : Playback::speeds) {
        CHECK(playback.speed() == speed);
        playback.seek(speed == 4 ? 0 : playback.length() - 300 * speed);
        watch_to_end(playback, 17);
        CHECK(playback.session().match() == played.match());
        playback.change_speed(1);
    }
}

TEST_CASE("a quarter speed loses no time to rounding") {
    Playback playback = Playback::of(held_left()).finish();
    playback.change_speed(-2);
    Events events;
    for (int frame = 0; frame < 400; ++frame) {
        playback.run(7, events);
    }
    CHECK(playback.position() == 700);
}

TEST_CASE("a replay uses the handling that it was played with") {
    Playback playback = Playback::of(game::parse_replay(game::to_json(held_left()))).finish();
    playback.seek(200);
    CHECK(board(playback.session().match()) == Rows{"OO........", "OO........"});
}

TEST_CASE("steps go from move to move in both directions") {
    Playback playback = Playback::of(held_left()).finish();
    for (const Tick time : {200, 900, 2000, 2000}) {
        playback.step(true);
        CHECK(playback.position() == time);
    }
    for (const Tick time : {900, 200, 0, 0}) {
        playback.step(false);
        CHECK(playback.position() == time);
    }
}

TEST_CASE("keys show while they are down, and a tap lingers") {
    CHECK(keys_at(50, 0) == "down ");
    CHECK(keys_at(250, 0) == "left ");
    CHECK(keys_at(250, 80) == "left hard ");
    CHECK(keys_at(1001, 80).empty());
}

TEST_CASE("a take-over is marked, and has nothing ahead") {
    Playback playback = Playback::of(held_left()).finish();
    playback.seek(500);
    const game::Replay replay = take_over(playback.session());
    CHECK(replay.assisted);
    CHECK(replay.inputs.size() == 3);
    CHECK(game::play_out(replay) == playback.session().match());
}

TEST_CASE("a large replay is skimmed for its limits, with the answers that a small one gets") {
    const auto answer = [](const std::string& rest, std::size_t padding) -> std::string {
        try {
            game::parse_replay(std::string(padding, ' ') + R"({"format": 1, "mode": "zen", "seed": 1, )" +
                               rest);
            return "plays";
        } catch (const BadInput& error) {
            return error.what();
        }
    };
    const std::string deep(40, '[');
    for (const std::string& rest : std::vector<std::string>{
             R"("inputs": [], "END" : 86400001})", R"("inputs": [[1, "cw"], [ 86400001, "cw"]], "end": 1})",
             R"("inputs": [], "end": 1, "x": )" + deep,
             R"("inputs": [], "end": 86400000, "x": "\")" + deep + "\"}",
             R"("inputs": [], "end": 900000000e-3, "x": [[99999999]], "y": {"end": 99999999}})"}) {
        CHECK(answer(rest, 1 << 20) == answer(rest, 0));
    }
}

TEST_CASE("a race is compared with the best at the same number of lines") {
    const game::Pace best{{0, 0}, {4000, 4}, {6000, 8}, {6000, 8}};
    CHECK_FALSE(game::time_behind({{0, 0}, {3000, 0}}, best));
    CHECK(game::time_behind({{0, 0}, {4500, 0}}, best) == 500);
    CHECK(game::time_behind({{0, 0}, {1500, 2}, {1700, 2}}, best) == -500);
    CHECK(game::time_behind({{0, 0}, {1500, 2}, {9000, 2}}, best) == 4000);
    CHECK(game::time_behind({{0, 0}, {1500, 2}, {5999, 8}, {5999, 8}}, best) == -1);
    CHECK(game::time_behind({{0, 8}, {1500, 6}, {1700, 6}}, {{0, 8}, {4000, 4}, {6000, 0}}) == -500);
}

} // namespace ochimono::test
