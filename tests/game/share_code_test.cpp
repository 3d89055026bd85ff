#include "ochimono/core/text.hpp"
#include "ochimono/game/options.hpp"
#include "ochimono/game/share_code.hpp"
#include "ochimono/game/variations.hpp"
#include "ochimono/os/files.hpp"
#include "support/folders.hpp"
#include "support/games.hpp"
#include "support/testing.hpp"

#include <random>
#include <regex>

using namespace ochimono;

namespace {

const std::string published_page = "https://some-player.example.org/games/ochimono-3/";

game::Replay game_in_code(const std::string& text) {
    return std::get<game::Replay>(game::read_share_code(text).finish());
}

std::string refusal_of_code(const std::string& text) {
    try {
        game::read_share_code(text).finish();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "none";
}

// 110 pieces, each key held and followed for an uneven time. No real hand is less regular.
game::Replay beginners_game(int keys_a_piece) {
    std::mt19937 chance(1);
    game::Replay replay = game::new_replay(game::mode_named("zen"), 3'141'592'653);
    const auto strike = [&](Action action) {
        replay.inputs.push_back({replay.end += 60 + chance() % 200, action, Edge::press});
        replay.inputs.push_back({replay.end += 55 + chance() % 90, action, Edge::release});
    };
    for (int piece = 0; piece < 110; ++piece) {
        replay.end += chance() % 1500;
        const Action way = chance() % 2 == 0 ? Action::left : Action::right;
        const int turns = static_cast<int>(chance() % 4);
        for (int key = 1; key < keys_a_piece; ++key) {
            strike(key <= turns ? Action::cw : way);
        }
        strike(Action::hard);
    }
    return replay;
}

} // namespace

TEST_CASE("share code: every game for one comes back whole, and cannot be a best") {
    for (const game::Mode& mode : game::modes()) {
        CAPTURE(mode.id);
        game::Session played(game::new_replay(mode, 7, test::usual_setup(mode)));
        test::play_at_random(played, 4 * one_second);
        game::Replay sent = played.recording();
        sent.setup.seats[0].name = "葵 {0}\"<b>";
        if (mode.seats > 1) {
            CHECK_THROWS_AS(game::share_link(sent), BadInput);
            continue;
        }
        game::Replay received = game_in_code(game::share_link(sent));
        CHECK(game::is_from_friend(received));
        CHECK(game::has_given_start(game::parse_replay(game::to_json(received))));
        received.chosen_seed = false;
        received.setup.seats[0].player = {};
        CHECK(game::to_json(received) == game::to_json(sent));
    }
}

TEST_CASE("share code: a beginner's 110 pieces fit in a chat message") {
    const game::Replay tidy = beginners_game(5);
    const std::string link = game::share_link(tidy, published_page);
    CHECK(link.size() <= game::chat_message_length);
    CHECK(game_in_code(link).inputs == tidy.inputs);

    // Here the releases that change nothing have to go.
    const game::Replay wasteful = beginners_game(8);
    const std::string shortened = game::share_link(wasteful, published_page);
    CHECK(shortened.size() <= game::chat_message_length);
    CHECK(game::play_out(game_in_code(shortened)).checksum() == game::play_out(wasteful).checksum());
}

TEST_CASE("share code: releases stay where the rules read them") {
    game::Replay sent = beginners_game(8);
    sent.mode = &game::mode_named("master");
    sent.rules = 2;
    const std::string no_room(game::chat_message_length, 'x');
    CHECK(game::play_out(game_in_code(game::share_link(sent, no_room))) == game::play_out(sent));
}

TEST_CASE("share code: it is found in a message, as chats and mail pass it on") {
    const tetris::Variation rules = game::league_rules();
    const std::string link = game::share_link(rules, published_page);
    const auto with = [&](const char* pattern, const char* replacement) {
        return std::regex_replace(link, std::regex(pattern), replacement);
    };
    for (const std::string& text :
         {game::share_link(rules), "Beat this: " + link + ". Good luck", "<" + link + ">",
          "これ" + link + "やって", "\xEF\xBB\xBF" + link + "\r\n\r\n", with(".{7}", "$&\r\n> "),
          with("=", "=\n"), with("#game=", "%23game%3D"), with("#game", "#GAME"), link + "and more",
          "#gamenight [" + link.substr(0, 70) + "…](" + link + ")"}) {
        CAPTURE(text);
        CHECK(game::has_share_code(text));
        CHECK(std::get<tetris::Variation>(game::read_share_code(text).finish()) == rules);
    }
    CHECK_FALSE(game::has_share_code("#gamenight at " + published_page));
}

TEST_CASE("share code: one that is cut, changed or newer says so") {
    const std::string code = game::share_link(game::league_rules());
    const std::size_t start = code.find('=') + 1;
    for (std::size_t at = start; at < code.size(); ++at) {
        CAPTURE(at);
        CHECK(refusal_of_code(code.substr(0, at)).starts_with("the code is cut short"));
        std::string changed = code;
        changed[at] = changed[at] == 'a' ? 'b' : 'a';
        CHECK(refusal_of_code(changed).starts_with("the code is"));
    }
    CHECK(refusal_of_code("#game=2" + code.substr(start + 1)).starts_with("version 2 is newer"));
    CHECK(refusal_of_code("#game=1zzz0000") == "the code is longer than the limit of 200000 characters");
    CHECK(refusal_of_code(game::share_link(tetris::Variation{})) == R"(custom: needs a "name")");
}

TEST_CASE("share code: a game past a limit is not sent") {
    game::Replay replay = game::new_replay(game::mode_named("zen"), 1);
    replay.end = 181 * one_minute;
    CHECK_THROWS_WITH(game::share_link(replay), "it lasts longer than the limit of 180 minutes");
    replay.end = 0;
    replay.inputs.resize(100'001);
    CHECK_THROWS_WITH(game::share_link(replay), "it has more than the limit of 100000 inputs");
}

TEST_CASE("share code: those of version 1 are read for ever") {
    const auto fixture = [](const std::string& name) {
        return os::read_file(test::source_path("tests/fixtures/" + name), 1 << 20);
    };
    const auto shared = [&](const std::string& name) {
        return game::read_share_code(fixture("share-codes/" + name + ".txt")).finish();
    };
    const game::Match beginner = game::play_out(std::get<game::Replay>(shared("beginner")));
    CHECK(beginner.status() == Status::won);
    CHECK(beginner.time() == 220693);
    for (const auto& [name, file] :
         {std::pair{"blitz", "swap/blitz.json"}, {"jstris-sprint", "imports/jstris-sprint.json"}}) {
        CHECK(std::get<game::Replay>(shared(name)).inputs == game::parse_replay(fixture(file)).inputs);
    }
    CHECK(std::get<tetris::Variation>(shared("custom")) ==
          tetris::Variation{.name = "Blind", .previews = 0, .hold = false});
    const auto drill = std::get<game::SharedDrill>(shared("drill"));
    CHECK(drill.kind == "combo");
    CHECK(drill.setup.board == tetris::Rows{"XXXXXX....", "XXXXXX...."});
    CHECK(drill.pieces == 2);
}
