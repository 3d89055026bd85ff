// Every screen, in both languages and at each shape of window. OCHIMONO_SHOTS=FOLDER saves their pictures.
#include "ochimono/game/fumen.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/platform/system.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <filesystem>

using namespace ochimono;
using test::Driver;
using test::in_every_form;
using test::Look;

TEST_CASE("each Tetris mode's play, pause and results are whole") {
    in_every_form([](Driver& game, const Look& look) {
        for (const game::Mode& mode : game::modes()) {
            if (mode.game != game::Game::tetris || mode.seats > 1) {
                continue;
            }
            game.play(mode.id);
            look(fmt::format("play-{}", mode.id));
            game.tap("Escape");
            look(fmt::format("pause-{}", mode.id));
            game.click(std::ranges::count(mode.actions, Action::finish) > 0 ? "Finish" : "Resume");
            for (int piece = 0; piece < 40 && !game.session().match().ended(); ++piece) {
                game.tap("Space");
                game.press("Down");
                game.wait(700);
                game.release("Down");
            }
            game.wait(1000);
            look(fmt::format("results-{}", mode.id));
            game.shell().screens().close_to_title();
        }
    });
}

TEST_CASE("each face is whole with a stack in it") {
    const tetris::Rows wide{"J.........", "JJJ....SS.", "OOZZ..SSL.", "OOTZZJLLL.",
                            "ITTTSJJJZ.", "IJJLSSOZZ.", "IJLLTSOZL.", "IJLTTTLLL."};
    const tetris::Rows narrow{"J.......", "JJJ..SS.", "OOZZSSL.", "OOTZZLL.", "ITTTJJL."};
    in_every_form([&](Driver& game, const Look& look) {
        for (const std::string mode : {"marathon", "classic", "master", "emperor"}) {
            game.play(mode, {.tetris = {.board = mode == "emperor" ? narrow : wide}});
            game.tap("Left");
            game.wait(3000);
            look("stack-" + mode);
            game.shell().screens().close_to_title();
        }
    });
}

TEST_CASE("call-outs and chains are whole") {
    in_every_form([](Driver& game, const Look& look) {
        game.play("marathon", {.tetris = {.board = {"XX........", "X...XXXXXX", "XX.XXXXXXX"},
                                          .queue = test::kinds("T"),
                                          .level = 20}});
        game.tap("X, Left, Left, X, Space");
        look("spin");
        game.shell().screens().close_to_title();
        game.play("drops", {.drops = {.balls = "22345111322234545343545"}});
        look("drops");
        game.tap("Space");
        game.wait(300);
        look("drops-chain");
    });
}

TEST_CASE("Versus is whole from its set-up to its results") {
    in_every_form([](Driver& game, const Look& look) {
        game.click("Versus");
        look("versus-cpu");
        game.tap("Up, Return");
        look("versus-two-players");
        game.tap("Up, Return");
        look("versus-seat");
        game.tap("Return");
        game.send({.type = platform::DeviceEvent::Type::text, .name = "WWWWWWWWWWWW"});
        look("versus-name");
        game.tap("Return, Escape");
        look("versus-named");
        game.play("versus", {.tetris = {.board = {"XX........", "X...XXXXXX", "XX.XXXXXXX", "XXXXXXXXX.",
                                                  "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."},
                                        .queue = test::kinds("TI")},
                             .rounds = 2});
        game.tap("W, A, A");
        game.press("S");
        game.wait(900);
        game.release("S");
        game.tap("W, Space, W, D, D, D, D, Space");
        look("versus-play");
        game.tap("Escape");
        look("versus-pause");
        game.tap("Escape");
        look("versus-resume");
        game.wait(1400);
        for (const std::string name : {"versus-round", "versus-winner"}) {
            game.tap("/, /, /, /, /, /, /, /, /, /, /, /, /, /");
            look(name);
            game.wait(3000);
        }
        look("versus-results");
        game.click("Watch replay");
        game.tap("Tab");
        look("versus-replay");
        game.tap("V");
        look("versus-review");
    });
}

TEST_CASE("Zen's tools and the finesse drill are whole") {
    game::fumen::Writer pages;
    const Field board = tetris::field_from({"XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"}, 10, 4);
    std::string comment = "#Q=[I](S)TLJOZ;";
    while (comment.size() < 900) {
        comment += "more words than there is room for, ";
    }
    pages.add_page(board, {}, comment);
    pages.add_page(board);
    in_every_form([&](Driver& game, const Look& look) {
        game.play("zen");
        platform::set_clipboard_text(pages.text());
        game.tap("Escape");
        game.click("Paste fumen");
        game.tap("P");
        CHECK_FALSE(game.shows("Thinking…"));
        look("zen-finder");
        game.tap("E");
        look("editor-board");
        game.tap("Left");
        look("editor-hold");
        game.shell().screens().close_to_title();
        game.play("finesse", {.tetris = {.queue = test::kinds("T")}});
        game.tap("X, X, Right, Left, Right, Right, Space");
        look("drill");
    });
}

TEST_CASE("every row of the settings is whole") {
    in_every_form([](Driver& game, const Look& look) {
        game.click("Settings");
        for (const auto& [page, rows] : {std::pair{"Controls", 10},
                                         {"Handling", 9},
                                         {"Sound", 3},
                                         {"Video", 4},
                                         {"Look", 7},
                                         {"Skins", 4}}) {
            game.click(page);
            for (int row = 0; row < rows; ++row) {
                look(fmt::format("settings-{}-{}", page, row));
                game.tap("Down");
            }
            game.tap("Escape");
            look(fmt::format("settings-{}", page));
        }
    });
}

TEST_CASE("a line does not break inside a fraction, a count or a loanword, nor just before its end") {
    Driver game;
    view::Painter painter(game.window().canvas(), {}, 0);
    using Lines = std::vector<std::string>;
    const auto wrapped = [&](const std::string& text, const std::string& what_fits) {
        return painter.wrap(text, view::style::body, painter.width_of(what_fits, view::style::body) + 1);
    };
    CHECK(wrapped("ここから遊ぶ", "ここから遊") == Lines{"ここから", "遊ぶ"});
    CHECK(wrapped("Make its 4/5 five", "Make its 4/") == Lines{"Make its", "4/5 five"});
    CHECK(wrapped("これからの試合は1本先取です", "これからの試合は1") ==
          Lines{"これからの試合は", "1本先取です"});
    CHECK(wrapped("次の相手はプレイヤーになる", "次の相手はプレイ") ==
          Lines{"次の相手は", "プレイヤーになる"});
    CHECK(wrapped("すべての列を消します。", "すべての列を消しま") == Lines{"すべての列を消", "します。"});
}

TEST_CASE("no language defines a phrase twice, and each picks its forms by count and context") {
    const Driver game;
    for (const Language& language : languages) {
        CHECK_NOTHROW(view::set_language(language));
    }
    CHECK(view::tr("people|and {} more", 2) == "ほか2人");
    CHECK(view::tr("and {} more", 2) == "ほか2件");
    CHECK(view::tr("{} lines", 1) == view::tr("{} lines", "1"));
    view::set_language(languages.front());
    CHECK(view::tr("people|and {} more", 2) == "and 2 more");
    CHECK(view::tr("{} lines", 1) == "1 line");
    CHECK(view::tr("{} lines", 2) == "2 lines");
}

TEST_CASE("every phrase in the sources has its Japanese") {
    const Driver game("look.language = 'ja'");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::source_path("src"))) {
        std::string code = entry.is_regular_file() ? os::read_file(entry.path(), 1 << 20) : "";
        // A long phrase goes on in a literal on the next line.
        for (auto at = code.find("\"\n"); at != std::string::npos; at = code.find("\"\n", at + 1)) {
            const auto next = code.find_first_not_of(' ', at + 2);
            if (next != std::string::npos && code[next] == '"') {
                code.erase(at, next + 1 - at);
            }
        }
        for (auto at = code.find("tr(\""); at != std::string::npos; at = code.find("tr(\"", at + 1)) {
            if (std::isalnum(code[at - 1]) == 0 && code[at - 1] != '_') {
                view::tr(code.substr(at + 4, code.find('"', at + 4) - at - 4));
            }
        }
    }
    CAPTURE(view::untranslated());
    CHECK(view::untranslated().empty());
}
