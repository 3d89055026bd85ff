#include "ochimono/core/text.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"
#include "support/testing.hpp"
#include "support/watch.hpp"

using namespace ochimono;
using namespace ochimono::test;
using namespace ochimono::game;

namespace {

/// A good replay with more keys at its end, which take the place of those before them.
std::string with(const std::string& keys, const std::string& inputs = "") {
    return R"({"format": 1, "mode": "sprint", "seed": 7, "end": 300, "inputs": [)" + inputs + "]" +
           (keys.empty() ? "" : ", ") + keys + "}";
}

std::string refusal(const std::string& text) {
    try {
        parse_replay(text);
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace

TEST_CASE("a replay typed in an editor plays to its final state") {
    const Replay replay = parse_replay(R"({
        "format": 1, "mode": "sprint", "seed": 7,
        "setup": {"board": ["XXX....XXX"], "queue": "ITOSZJL", "handling": {"das": 100, "arr": 0}},
        "inputs": [[0, "hard"], [50, "+left"], [200, "-left"], [210, "cw"]],
        "end": 300})");
    CHECK(report(play_out(replay)) == R"({"attack":10,"board":[],"hold":null,"level":1,"lines":1,)"
                                      R"("piece":{"cells":[[1,18],[1,19],[1,20],[2,19]],"type":"T"},)"
                                      R"("queue":"OSZJL","score":938,"status":"playing","time":300})");
}

TEST_CASE("the last tick's inputs are played, and those after it or after the game's end are not") {
    CHECK(play_out(parse_replay(with("", R"([300, "hard"], [301, "hard"])"))).well()->pieces == 1);
    const Match finished = play_out(parse_replay(with(R"("mode": "zen")", R"([5, "finish"], [5, "hard"])")));
    CHECK(finished.time() == 5);
    CHECK(finished.well()->pieces == 0);
}

TEST_CASE("a replay survives being written and read") {
    Replay replay = mashing(mode_named("marathon"), 4'294'967'295, 2000);
    replay.setup.tetris = {.board = {"T.........", "XXXX.XXXXX"},
                           .queue = kinds("SZ"),
                           .hold = tetris::Kind::L,
                           .kicks = tetris::Kicks::srs,
                           .level = 12,
                           .endless = true};
    replay.setup.seats[0].keys = {.handling = {.das = 90, .arr = 0, .sdf = 0, .dcd = 17},
                                  .held = {{Action::left, 400}}};
    replay.result = R"({"score":3})";
    replay.date = "2025-01-02T03:04:05Z";
    replay.assisted = true;
    CHECK(parse_replay(to_json(replay)) == replay);

    Replay drops = mashing(mode_named("drops"), 0, 500);
    drops.setup.drops = {.balls = "129", .stage = 4, .dealer = false};
    drops.inputs.push_back({.tick = 500, .action = Action::point, .column = 11, .row = 1});
    CHECK(parse_replay(to_json(drops)) == drops);

    Replay versus = mashing(mode_named("versus"), 1, 2000);
    versus.setup.rounds = 3;
    versus.setup.seats[1].player = Player::at_level(10);
    CHECK(parse_replay(to_json(versus)) == versus);
}

TEST_CASE("a BOM, CRLF, capitals, a decimal point and unknown keys make no difference to a replay") {
    const Replay clean = parse_replay(with(R"("setup": {"queue": "IT"})", R"([50, "+left"])"));
    CHECK(parse_replay("\xEF\xBB\xBF\r\n{\"Inputs\": [[50.0, \"+LEFT\"]],\r\n\r\n"
                       R"("FORMAT": 1, "Mode": "Sprint", "Seed": 7, "End": 3e2, "note": {"inputs": [1]},)"
                       R"("Setup": {"Queue": "it", "colour": 3, "hold": null}})"
                       "\r\n") == clean);
}

TEST_CASE("a bad input is refused with its place and the cause") {
    const auto second = [](const std::string& input) { return refusal(with("", R"([9, "cw"], )" + input)); };
    CHECK(second(R"([9, "jump"])") == R"(inputs[1]: unknown action "jump")");
    CHECK(second(R"([9, "a\nb"])") == R"(inputs[1]: unknown action "a?b")");
    CHECK(second(R"([8, "cw"])") == "inputs[1]: out of order: tick 8 comes after tick 9");
    CHECK(second(R"([9.5, "cw"])") == "inputs[1]: the tick must be a whole number, 0 or more");
    CHECK(second(R"([-1, "cw"])") == "inputs[1]: the tick must be a whole number, 0 or more");
    CHECK(second(R"("cw")") == R"(inputs[1]: must be [tick, "action"])");
    CHECK(second(R"([9, "point 3"])") == R"(inputs[1]: "point 3" needs a number from 1 to 11)");
    CHECK(second(R"([9, "point 12 1"])") == R"(inputs[1]: "point 12 1" needs a number from 1 to 11)");
    CHECK(second(R"([9, "cw", 3])") == "inputs[1]: the player must be 1 or 2");
    CHECK(second(R"([9, "cw", 2])") == "inputs[1]: sprint has one player");
}

TEST_CASE("a bad set-up is refused with its place and the cause") {
    const auto in = [](const std::string& mode, const std::string& setup) {
        return refusal(with(R"("mode": ")" + mode + R"(", "setup": {)" + setup + "}"));
    };
    CHECK(in("emperor", R"("board": ["XXXXXXXXX."])") ==
          "setup.board[0]: the row is 10 wide, and the field is 8");
    CHECK(in("sprint", R"("board": ["#........."])") == "setup.board[0]: may hold only the marks .IOTSZJLX");
    CHECK(in("classic", R"("board": [)" + repeated(20, R"("X.........",)") + R"("X........."])") ==
          "setup.board: has 21 rows, and the field has 20");
    CHECK(in("sprint", R"("queue": "IX")") == "setup.queue: letter 2 is not one of IOTSZJL");
    CHECK(in("sprint", R"("kicks": "ars")") == R"(setup.kicks: must be "srs+" or "srs")");
    CHECK(in("sprint", R"("held": {"jump": 5})") == R"(setup.held: unknown action "jump")");
    CHECK(in("sprint", R"("handling": {"das": -1})") ==
          "setup.handling.das: must be a whole number from 0 to 10000");
    CHECK(in("marathon", R"("level": 0)") == "setup.level: must be a whole number from 1 to 99");
    CHECK(in("classic", R"("level": 20)") == "setup.level: classic cannot start at level 20");
    CHECK(in("daily", R"("pops": 3)") == R"(setup: a daily needs "balls")");
    CHECK(in("versus", R"("opponent": "cpu 11")").starts_with("setup.opponent: must be"));
    CHECK(in("drops", R"("stage": 0)") == "setup.stage: must be a whole number from 1 to 999");
    CHECK(in("drops", R"("balls": "120")") == "setup.balls: ball 3 is not a digit from 1 to 9");
    CHECK(in("drops", R"("balls": ")" + repeated(122, "1") + '"') ==
          "setup.balls: has 122 balls, and the field holds 121");
}

TEST_CASE("a file that is not a replay is refused with the place and the cause") {
    CHECK(refusal(" \r\n") == "it is empty");
    CHECK(refusal("%PDF-1.7") == "it is another kind of text or file, and not JSON");
    CHECK(refusal("{\n\"format\": 1,\n}").starts_with("line 3, column 1: it is damaged here"));
    CHECK(refusal("\xEF\xBB\xBF{\"名前\";").starts_with("line 1, column 6: it is damaged here"));
    CHECK(refusal("{\r\n\"for") == "line 2, column 5: it ends too soon, and may have been cut short");
    CHECK(refusal("{\"\x96\xBC\"}") == "line 1, column 3: the text is not UTF-8; save it as UTF-8");
    CHECK(refusal("[1e999]") == "line 1, column 6: the number is too large");
    CHECK(refusal("[]") == R"(it is not a replay of ochimono's, since it has no "format")");
    CHECK(refusal("{}") == refusal("[]"));
    CHECK(refusal("\xFF\xFE{") == "line 1: the file is saved as UTF-16; save it as UTF-8");
    CHECK(refusal(with(R"("mode": "pong")"))
              .starts_with(R"(mode: unknown mode "pong"; the modes are marathon,)"));
    CHECK(refusal(with(R"("seed": 4294967296)")) == "seed: must be a whole number from 0 to 4294967295");
    CHECK(refusal(with(R"("inputs": [])")) == "inputs: is given twice");
}

TEST_CASE("a replay from a newer version is refused for its version, not for its new actions") {
    CHECK(refusal(with(R"("format": 2)", R"([0, "warp"])")) ==
          "format: version 2 is newer than this ochimono, which knows 1");
    CHECK(refusal(with(R"("rules": 99)", R"([0, "warp"])")).starts_with("rules: version 99 is newer"));
}

TEST_CASE("a replay may last 24 hours and nest 32 deep, and no more") {
    CHECK(refusal(with(R"("end": 86400000)", R"([86400000, "cw"])")) == "accepted");
    CHECK(refusal(with(R"("end": 86400001)")) == "end: is past the limit of 24 hours");
    CHECK(refusal(with("", R"([1e30, "cw"])")) == "inputs[0]: the tick is past the limit of 24 hours");

    const auto nested = [](int depth) {
        return with(R"("x": )" + repeated(depth - 1, "[") + repeated(depth - 1, "]"));
    };
    CHECK(refusal(nested(32)) == "accepted");
    CHECK(refusal(nested(33)) == "nested more than 32 levels deep");
    CHECK(refusal(nested(100'000)) == "nested more than 32 levels deep");
}

TEST_CASE("a result is compared only in the keys that it has, and the first difference is named") {
    const Match match = start("sprint", {"XXXX.XXXXX"}, "O");
    CHECK(first_difference(R"({"score": 0, "piece": {"type": "O"}, "mood": 3})", match,
                           UnknownKeys::ignore) == std::nullopt);
    CHECK(first_difference(R"({"score": 0, "piece": {"kind": "O"}})", match) ==
          R"(result.piece: has no key "kind")");
    CHECK(first_difference(R"({"score": 5})", match) == "result.score: expected 5, got 0");
    CHECK(first_difference(R"({"piece": {"cells": [[4, 19], [4, 21], [5, 19], [5, 20]]}})", match) ==
          "result.piece.cells[1][1]: expected 21, got 20");
    CHECK(first_difference(R"({"board": []})", match) == R"(result.board: expected [], got ["XXXX.XXXXX"])");
}
