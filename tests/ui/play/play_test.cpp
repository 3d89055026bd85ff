#include "ochimono/app/pacing.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "ochimono/view/tetris_renderer.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"
#include "support/watch.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;
using Type = platform::DeviceEvent::Type;

namespace {

const game::Setup t_first{.tetris = {.queue = test::kinds("TO")}};

int column(const Driver& game) {
    return game.session().match().well()->piece.anchor.x;
}

} // namespace

TEST_CASE("a press and release between two frames moves one cell, in the next frame") {
    Driver game;
    game.play("sprint", t_first);
    game.press("Left");
    game.release("Left");
    game.frontend().update(game.now());
    CHECK(column(game) == 2);
    game.wait(500);
    CHECK(column(game) == 2);
}

TEST_CASE("a player with no best sees the keys until their first line") {
    Driver game;
    game.play("marathon", {.tetris = {.board = {"XXX....XXX"}, .queue = std::vector{tetris::Kind::I}}});
    game.settle();
    CHECK(game.shows("Hard drop"));
    game.tap("Space");
    game.wait(500);
    CHECK_FALSE(game.shows("Hard drop"));
}

TEST_CASE("a waiting game rests between frames, but never while its piece falls a row") {
    Driver game;
    game.play("marathon", t_first);
    game.wait(1500);
    int rests = 0;
    for (const Tick end = game.now() + 2500; game.now() < end;) {
        game.settle(); // A save that is under way asks for frames of its own.
        const tetris::Piece piece = game.session().match().well()->piece;
        const Tick rest = game.frontend().draw() - game.now();
        game.wait(std::max<Tick>(rest, 10));
        if (rest > 10) {
            ++rests;
            CHECK(game.session().match().well()->piece == piece);
        }
    }
    CHECK(rests > 40);
    game.tap("Left");
    CHECK(game.frontend().draw() <= game.now());
}

TEST_CASE("a frame that stalls for 300 ms during a short tap still moves one cell") {
    Driver game;
    game.play("sprint", t_first);
    game.press("Left");
    game.wait(10);
    std::vector<platform::DeviceEvent> found{{.type = Type::release, .name = "Left"}};
    app::stamp(found, game.now(), game.now() + 300);
    game.frontend().handle(found[0]);
    game.wait(300, 300);
    CHECK(column(game) == 2);
}

TEST_CASE("a key pressed during a stall is not charged for it") {
    std::vector<platform::DeviceEvent> found{{.type = Type::press, .name = "Left"},
                                             {.type = Type::release, .name = "Left"}};
    app::stamp(found, 1000, 1300);
    CHECK(found[0].time == 1300);
    CHECK(found[1].time == 1300);
}

TEST_CASE("a game lasts as long at 30, 60, 144 and 240 frames a second") {
    std::vector<std::pair<Tick, game::Match>> endings;
    for (const Tick frame : {33, 17, 7, 4}) {
        Driver game;
        game.play("marathon", {.tetris = {.level = 20}});
        const Tick start = game.now();
        while (!game.session().match().ended()) {
            game.wait(frame, frame);
        }
        const Tick late = game.now() - start - game.session().match().time();
        CHECK((late >= 0 && late < frame));
        endings.emplace_back(frame, game.session().match());
        CHECK((endings.back().second == endings.front().second));
    }
}

TEST_CASE("a direction held through the countdown is charged at the first piece") {
    Driver game("[handling]\narr = 0");
    game.play("sprint", t_first);
    game.tap("R");
    game.press("Left");
    game.wait(500, 1);
    CHECK(game.session().match().time() < 100);
    CHECK(column(game) == 0);
}

TEST_CASE("a pause takes no ticks, sticks no key and passes none on") {
    Driver game;
    game.play("sprint", t_first);
    game.press("Left");
    game.wait(20);
    game.tap("Escape");
    const Tick paused_at = game.session().match().time();
    game.release("Left");
    game.tap("Right, X, Z");
    game.wait(5000);
    CHECK(game.session().match().time() == paused_at);

    game.tap("Space"); // Resume; in play it would hard-drop
    game.wait(1340, 10);
    CHECK(game.session().match().time() == paused_at); // The countdown gives time to find the piece.
    game.wait(410, 10);
    CHECK(game.session().match().time() == paused_at + 401);
    CHECK(column(game) == 2);
    CHECK(game.session().match().well()->piece.rotation == 0);
    CHECK(game.session().match().well()->pieces == 0);
}

TEST_CASE("losing the focus or a pad, and Alt+Tab, each pause and do nothing else") {
    const auto event =
        GENERATE(platform::DeviceEvent{Type::focus_lost}, platform::DeviceEvent{Type::pad_lost},
                 platform::DeviceEvent{.type = Type::press, .name = "Tab", .alt = true});
    Driver game("[keys.tetris]\nhard = ['Tab']");
    game.play("sprint", t_first);
    game.press("Pad Left");
    game.send(event);
    CHECK(game.shows("Paused"));
    game.tap("Escape");
    game.wait(2000);
    CHECK(column(game) == 2);
    CHECK(game.session().match().well()->pieces == 0);
}

TEST_CASE("Ctrl, Shift and Alt can be bound, and other keys work while they are held") {
    Driver game("[keys.tetris]\ncw = ['left ctrl']\nflip = ['LEFT ALT']");
    game.play("sprint", t_first);
    game.press("Left Ctrl");
    game.press("Left Alt");
    game.send({.type = Type::press, .name = "Right", .ctrl = true, .alt = true});
    game.wait(20);
    CHECK(game.session().match().well()->piece.rotation == 3);
    CHECK(column(game) == 4);
}

TEST_CASE("an action with two keys stays held until both are let go") {
    Driver game("[keys.tetris]\nleft = ['Left', 'J']");
    game.play("sprint", t_first);
    game.press("J");
    game.tap("Left");
    game.wait(400);
    CHECK(column(game) == 0);
}

TEST_CASE("the key that starts Emperor does nothing else and is not recorded") {
    Driver game;
    game.play("emperor");
    game.tap("R");
    CHECK(game.shows("Press any key"));
    game.wait(3000);
    game.tap("Space");
    CHECK(game.session().replay().inputs.empty());
    CHECK(game.session().match().time() == 20);
}

TEST_CASE("a held arrow repeats in Drops, and each repeat is recorded as a press") {
    Driver game;
    game.play("drops");
    game.press("Up");
    game.wait(310);
    game.release("Up");
    game.wait(500);
    CHECK(game.session().match().as<drops::Drops>()->cursor() == Point{5, 4});
    CHECK(game.session().replay().inputs.size() == 4);
}

TEST_CASE("a click pops the ball that it points at, at any size of window") {
    const int scale = GENERATE(1, 2);
    Driver game({}, {1280 * scale, 720 * scale});
    game.play("drops", {.drops = {.balls = "1112", .dealer = false}});
    game.texts();
    for (const Type type : {Type::pointer_press, Type::pointer_release}) {
        game.send(
            {.type = type, .name = "Mouse Left", .x = view::real(424 * scale), .y = view::real(617 * scale)});
    }
    game.wait(100);
    CHECK(game.session().match().as<drops::Drops>()->cursor() == Point{1, 0});
    CHECK(game.session().match().as<drops::Drops>()->score() == 30);
}

TEST_CASE("the cards remember the last mode and its level") {
    Driver game;
    game.click("Tetris");
    game.click("Classic");
    game.tap("Escape");
    game.click("Title");
    game.relaunch();
    game.tap("Return, Tab, Left, Escape, Return");
    CHECK(game.shows("Drought"));
    CHECK(game.shows("29"));
}

TEST_CASE("the pacer answers a key at once, keeps the rate and sleeps when nothing moves") {
    app::FramePacer pacer;
    pacer.frame_done(100'000, 100'500, 0, 100, false);
    CHECK(pacer.next_frame() == 110'000);
    pacer.heard({Type::press});
    CHECK(pacer.next_frame() == 0);
    pacer.frame_done(103'000, 103'500, 0, 100, false);
    CHECK(pacer.next_frame() == 110'000);
    pacer.frame_done(110'700, 111'000, 900'000, 100, false);
    CHECK(pacer.next_frame() == 900'000);
    pacer.heard({Type::pointer_move});
    CHECK(pacer.next_frame() == 120'000);
}

TEST_CASE("hard drops that outlast a game do not skip its results, until they are clearly meant") {
    Driver game;
    game.play("sprint");
    for (int press = 0; press < 100 && !game.shows("Watch replay"); ++press) {
        game.tap("Space");
        game.wait(100);
    }
    for (int press = 0; press < 8; ++press) {
        game.tap("Up");
        game.tap("Space");
        game.wait(400);
    }
    CHECK(game.shows("Watch replay"));
    for (int press = 0; press < 4; ++press) {
        game.tap("Space");
        game.wait(400);
    }
    CHECK_FALSE(game.shows("Watch replay"));
    auto& again = dynamic_cast<ui::PlayScreen&>(game.shell().screens().top());
    CHECK(again.game().session().mode().name == "Sprint");
}

TEST_CASE("a click that outlasts a game does not skip its results") {
    Driver game;
    game.play("sprint");
    for (int press = 0; press < 100 && !game.shows("Watch replay"); ++press) {
        game.tap("Space");
        game.wait(100);
    }
    game.click("Play again");
    CHECK(game.shows("Watch replay"));
    game.wait(600);
    game.click("Play again");
    CHECK_FALSE(game.shows("Watch replay"));
}

TEST_CASE("a notice, however long, covers no figure and no timeline") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        for (const char* mode : {"marathon", "drops", "versus"}) {
            game.play(mode);
            game.shell().report(test::repeated(12, "a rather long notice, "));
            look(fmt::format("notice-{}", mode));
            game.shell().screens().open(ui::replay_screen(game.shell(), game.session().recording()));
            look(fmt::format("notice-replay-{}", mode));
            game.shell().screens().close_to_title();
        }
    });
}

TEST_CASE("Instant lies beyond the fastest soft drop") {
    Driver game("handling.sdf = 100");
    game.click("Settings");
    game.click("Handling");
    game.tap("Down, Down, Right, Right");
    CHECK(game.shell().settings().handling.sdf == 0);
    game.tap("Left");
    CHECK(game.shell().settings().handling.sdf == 100);
}

TEST_CASE("a key that steers never retries, in play, in the pause menu or in the results") {
    Driver game("[keys.tetris]\nhold = ['R']");
    game.play("sprint", {.tetris = {.board = {"XXXX..XXXX"}, .queue = test::kinds("TO"), .lines = 1}});
    game.tap("R, Escape, R");
    CHECK(game.shows("Paused"));
    CHECK(game.session().match().as<tetris::Modern>()->hold() == tetris::Kind::T);
    game.tap("Escape");
    game.wait(2000);
    game.tap("Space");
    game.await("Watch replay");
    game.tap("R");
    CHECK(game.shows("Watch replay"));
}

TEST_CASE("a key that steers in Tetris still retries in Drops") {
    Driver game("[keys.tetris]\nhold = ['R']");
    game.play("drops");
    game.wait(5000);
    game.tap("R");
    CHECK(game.session().match().time() < 1000);
}

TEST_CASE("the pointer selects a row by resting on it, so it can cross others on its way to an option") {
    Driver game;
    game.click("Tetris");
    game.point_at("Sprint");
    game.wait(300);
    CHECK(game.shows("Length"));
    game.point_at("Ultra");
    game.wait(100);
    game.send({.type = Type::pointer_move, .x = 1, .y = 1});
    game.wait(300);
    game.click("40");
    CHECK_FALSE(game.shows("Clear 40 lines"));
    CHECK(game.shows("Length"));
}

TEST_CASE("the pause menu leads back to the screen that started the game") {
    Driver game;
    game.click("Tetris");
    game.click("Sprint");
    game.wait(3000);
    game.tap("Space, Space");
    const game::Replay played =
        dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game().session().recording();
    game.tap("Escape");
    game.click("Back to the menu");
    CHECK(game.shows("Choose a mode"));

    game.shell().screens().open(ui::review_screen(game.shell(), played));
    game.await("Accuracy");
    game.tap("M, Return");
    game.click("Back to the review");
    CHECK(game.shows("Accuracy"));
}

TEST_CASE("Classic's review is in Classic's colours") {
    Driver game("[look]\nskin = 'flat'");
    game.play("classic", {.tetris = {.queue = test::kinds("SSS")}});
    game.press("Down");
    game.wait(4000);
    game.shell().screens().open(ui::review_screen(game.shell(), game.session().recording()));
    game.await("Accuracy");
    game.tap("M");
    game.await("Accuracy by move");
    CHECK(game.paints(view::classic_blocks(0).colours[cell_of(tetris::Kind::S)]));
    CHECK_FALSE(game.paints(view::colour::tiles[cell_of(tetris::Kind::S)]));
}
