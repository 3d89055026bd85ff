#include "made_up.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/imports/imports.hpp"
#include "support/testing.hpp"

namespace ochimono::test {
namespace {

imports::Game read_tetrio(const nlohmann::json& file) {
    return imports::read_game(file.dump()).finish();
}

std::string tetrio_refusal(const nlohmann::json& file) {
    try {
        read_tetrio(file);
    } catch (const BadInput& error) {
        return error.what();
    }
    return "";
}

void send_garbage(nlohmann::json& stream, int rows) {
    for (const char* type : {"interaction_confirm", "interaction"}) {
        const nlohmann::json garbage{{"type", "garbage"}, {"amt", rows}, {"iid", 1}, {"column", 9}};
        stream["events"].insert(
            stream["events"].begin(),
            nlohmann::json{{"frame", 0}, {"type", "ige"}, {"data", {{"type", type}, {"data", garbage}}}});
    }
}

} // namespace

TEST_CASE("an imported match keeps each player in one seat, and its score") {
    const imports::Game read = read_tetrio(tetrio_match("abb"));
    CHECK(read.rounds == std::vector<imports::PlayerRound>{
                             {1, 0, 9}, {1, 1, 6}, {2, 0, 9}, {2, 1, 6}, {3, 0, 9}, {3, 1, 6}});
    CHECK(read.replay.setup.seats[1].name == "bob");
    CHECK(read.replay.date == "2026-03-27T14:11:37Z");
    CHECK(game::parse_replay(to_json(read.replay)) == read.replay);

    const game::Match match = game::play_out(read.replay);
    CHECK(match.rounds()->wins == std::array{1, 2});
    CHECK(match.rounds()->winner == 1);
    CHECK(measure(match, game::Figure::pieces, 0)->value == 27);
    CHECK_FALSE(game::first_difference(read.replay.result, match));
}

TEST_CASE("an imported match that its last round did not decide has no winner") {
    const game::Match match = game::play_out(read_tetrio(tetrio_match("aab")).replay);
    CHECK(match.rounds()->wins == std::array{2, 1});
    CHECK_FALSE(match.rounds()->winner);
}

TEST_CASE("an imported round that differs from its totals is left out, and the others keep their numbers") {
    nlohmann::json file = tetrio_match("aaa");
    file["replay"]["rounds"][1][1]["replay"]["results"]["stats"]["garbage"]["sent"] = 2;
    const imports::Game read = read_tetrio(file);
    CHECK(read.left_out ==
          std::vector<std::string>{R"(round 2: "sent" is 2 in the file, and 0 when it is played)"});
    CHECK(read.rounds == std::vector<imports::PlayerRound>{{1, 0, 9}, {1, 1, 6}, {3, 0, 9}, {3, 1, 6}});
    CHECK(game::play_out(read.replay).rounds()->wins == std::array{3, 0});
}

TEST_CASE("an import is refused for its last board, for an option by name, and past a limit") {
    nlohmann::json stream = tetrio_stream(3);
    SECTION("board") {
        stream["events"].back()["data"]["game"]["board"] = std::vector(40, std::vector<nlohmann::json>(10));
        CHECK(tetrio_refusal(tetrio_solo(stream)) == "round 1: the last board is not the one in the file");
    }
    SECTION("option") {
        stream["options"]["kickset"] = "ARS";
        CHECK(tetrio_refusal(tetrio_solo(stream)) == R"(the option "kickset" is not supported)");
    }
    SECTION("length") {
        stream["events"].back()["frame"] = 2'000'000'000;
        CHECK(tetrio_refusal(tetrio_solo(stream)) == "it lasts longer than the limit of 180 minutes");
    }
}

TEST_CASE("an imported game for one takes the time that the file states, if that is when it ended") {
    const auto time_for = [](double stated) {
        nlohmann::json stream = tetrio_stream(3);
        stream["results"]["stats"]["finaltime"] = stated;
        return game::play_out(read_tetrio(tetrio_solo(stream)).replay).time();
    };
    CHECK(time_for(3033.33) == 3033);
    CHECK(time_for(1000) == 3017);
    CHECK(time_for(9000) == 3017);

    nlohmann::json old = tetrio_stream(3);
    old["events"].back()["data"]["export"] = old["results"];
    old["events"].push_back({{"frame", 0}, {"type", "full"}, {"data", {{"options", old["options"]}}}});
    const nlohmann::json file{{"data", old}, {"endcontext", {{"finalTime", 3025}}}};
    CHECK(game::play_out(read_tetrio(file).replay).time() == 3025);
}

TEST_CASE("an imported name cannot steer the text around it") {
    const auto name = nlohmann::json::parse(R"("a\u001b[2J\n\u202eb")").get<std::string>();
    CHECK(read_tetrio(tetrio_solo(tetrio_stream(1), name)).replay.setup.seats[0].name == "a?[2J??b");
}

TEST_CASE("an import may have 200 attacks waiting, and no more") {
    nlohmann::json stream = tetrio_stream(1);
    for (int attack = 0; attack < 200; ++attack) {
        send_garbage(stream, 1);
    }
    CHECK(tetrio_refusal(tetrio_solo(stream)).empty());
    send_garbage(stream, 1);
    CHECK(tetrio_refusal(tetrio_solo(stream)) == "it has more than 200 attacks waiting at once");
}

TEST_CASE("an import with too many values is refused before it is parsed") {
    CHECK_THROWS_WITH(imports::read_game(std::string(2'400'001, ',')).finish(),
                      "it has more than 2400000 values");
}

TEST_CASE("imported garbage shows in the meter, and rises with the lock") {
    nlohmann::json stream = tetrio_stream(1);
    send_garbage(stream, 10);
    game::Session session(read_tetrio(tetrio_solo(stream)).replay);
    session.seek(100);
    const auto& shown = *session.match().as<tetris::Modern>();
    CHECK(shown.garbage().waiting() == 10);
    session.seek(900);
    CHECK(shown.garbage().waiting() == 2);
    CHECK(tetris::rows_of(shown.well().field).back() == "XXXXXXXXX.");
}

TEST_CASE("imported garbage that enters gradually rises a row every sixth frame") {
    nlohmann::json stream = tetrio_stream(1);
    stream["options"]["garbageentry"] = "continuous";
    send_garbage(stream, 10);
    game::Session session(read_tetrio(tetrio_solo(stream)).replay);
    session.seek(900);
    CHECK(session.match().as<tetris::Modern>()->garbage().waiting() == 9);
    session.seek(960);
    CHECK(session.match().as<tetris::Modern>()->garbage().waiting() == 8);
}

TEST_CASE("engine 18 writes false for a garbage option that is off") {
    nlohmann::json stream = tetrio_stream(1);
    stream["options"].update(
        {{"garbagephase", false}, {"garbageabsolutecap", false}, {"garbageattackcap", false}});
    CHECK(tetrio_refusal(tetrio_solo(stream)).empty());
}

TEST_CASE("an imported well that is taller than ours still counts every piece") {
    nlohmann::json stream = tetrio_stream(75);
    stream["options"]["boardheight"] = 60;
    std::erase_if(stream["events"].get_ref<nlohmann::json::array_t&>(), [](const nlohmann::json& event) {
        return event["frame"] > 1800 ? event["type"] != "end" : event["data"]["key"] != "hardDrop";
    });
    stream["events"].back()["frame"] = 1800;
    stream["results"]["stats"]["piecesplaced"] = 30;
    CHECK(game::play_out(read_tetrio(tetrio_solo(stream)).replay).well()->pieces == 30);
}

TEST_CASE("letting go of a recording plays on from there, with the pieces that would have come") {
    const game::Replay replay = read_tetrio(tetrio_solo(tetrio_stream(6))).replay;
    game::Session session(replay);
    session.seek(2 * one_second);
    session.cut();
    Events events;
    session.feed({.action = Action::hard});
    session.run_to(2100, events);
    CHECK(session.match().well()->pieces == 2);

    session.feed({.action = Action::recorded, .edge = Edge::release});
    session.feed({.action = Action::hard});
    session.run_to(2200, events);
    CHECK(session.match().well()->pieces == 3);
    CHECK(session.match().well()->piece.kind == replay.setup.tetris.queue[3]);
}

TEST_CASE("only an imported mode follows a recording") {
    game::Replay replay = game::new_replay(game::mode_named("sprint"), 1);
    replay.setup.seats[0].keys.held = {{.action = Action::recorded}};
    replay.inputs = {{.action = Action::points, .amount = 500}};
    CHECK(game::play_out(replay).well()->score == 0);
    CHECK_THROWS_WITH(game::parse_replay(to_json(replay)),
                      "inputs[0]: only an imported game has this action");
}

} // namespace ochimono::test
