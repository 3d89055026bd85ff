// Playing by touch, on the screens of phones.
#include "ochimono/drops/packed_field.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/game_view/touch_layout.hpp"
#include "ochimono/ui/journey/journey_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"
#include "ochimono/view/drops_renderer.hpp"
#include "ochimono/view/renderer.hpp"
#include "ochimono/view/tetris_renderer.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"
#include "ui/online/room_steps.hpp"

#include <cmath>
#include <regex>

namespace ochimono::test {
namespace {

using Finger = platform::DeviceEvent::Type;
using view::real;

const std::string by_buttons = "touch.scheme = 'buttons'\n";

void touch_at(Driver& game, Finger type, Point at, int id = 0) {
    game.finger(type, id, real(at.x), real(at.y));
}

void drag(Driver& game, Point from, Point by, Tick time) {
    constexpr int steps = 4;
    touch_at(game, Finger::finger_down, from);
    for (int step = 1; step <= steps; ++step) {
        game.wait(time / steps);
        touch_at(game, Finger::finger_move, from + Point{by.x * step / steps, by.y * step / steps});
    }
    touch_at(game, Finger::finger_up, from + by);
    game.wait(20, 5);
}

void tap_at(Driver& game, Point at) {
    drag(game, at, {}, 40);
}

void flick(Driver& game) {
    drag(game, {200, 200}, {15, 70}, 60);
}

/// A new layout is known once it has been drawn.
void play_by_touch(Driver& game, std::string_view mode, const game::Setup& setup = {}) {
    game.play(mode, setup);
    game.frontend().draw();
}

ui::TouchLayout::Places buttons_of(Driver& game) {
    return ui::TouchLayout(game.frontend().viewport().window, game.shell().units_a_point())
        .places(game.shell().settings(), store::touch_actions);
}

Point button(Driver& game, Action action) {
    const auto places = buttons_of(game);
    return std::ranges::find(places, action, &play::TouchButtons::Place::action)->middle;
}

view::Painter painter_like(Driver& game, view::HandRoom hands) {
    return {game.window().canvas(), {.touch_scale = 1, .hand_room = hands}, 0};
}

Point point_of(Driver& game, view::Vec at) {
    const view::Vec pixel = game.frontend().viewport().to_pixels(at);
    return {static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
}

Point ball_at(Driver& game, Point cell) {
    return point_of(
        game,
        view::DropsLayout::solo(painter_like(game, view::HandRoom::none)).frame.cell_box(cell).centre());
}

const tetris::Well& well_of(const Driver& game) {
    return *game.session().match().well();
}

} // namespace

TEST_CASE("touch: the first game teaches each gesture until it is made, and its record is marked") {
    Driver game;
    game.phone();
    play_by_touch(game, "marathon", {.tetris = {.queue = kinds("TOI")}});
    CHECK(room_steps::mentions(game, "Drag sideways to move"));
    drag(game, {300, 820}, {-66, 8}, 200); // The bar takes only the fingers on its buttons.
    CHECK(well_of(game).piece.leftmost_column() == 0);
    CHECK(room_steps::mentions(game, "Tap left or right to rotate"));
    tap_at(game, {300, 600});
    CHECK(well_of(game).piece.rotation == 1);
    CHECK(room_steps::mentions(game, "Flick down to drop"));
    flick(game);
    CHECK(board(game.session().match()) == Rows{".T........", ".TT.......", ".T........"});
    CHECK(room_steps::mentions(game, "Drag down slowly to lower"));
    drag(game, {200, 500}, {0, 64}, 480);
    CHECK(well_of(game).pieces == 1);
    CHECK(room_steps::mentions(game, "Swipe up to hold"));
    drag(game, {200, 600}, {5, -60}, 80);
    CHECK(well_of(game).piece.kind == tetris::Kind::I);
    CHECK_FALSE(room_steps::mentions(game, "Swipe"));
    CHECK_FALSE(game.shows("Finesse"));

    game.touch("Pause");
    CHECK(game.shows("gesture|Tap right"));
    game.touch("Resume");
    game.wait(2000);
    while (!game.session().match().ended()) {
        flick(game);
    }
    game.wait(2000);
    CHECK_FALSE(game.shows("Finesse"));
    CHECK(room_steps::kept_replays(game).at(0).touch == game::TouchPlay::gestures);
    game.relaunch();
    game.phone();
    game.touch("Records");
    game.await("Records");
    game.tap("Right");
    CHECK(room_steps::mentions(game, "By touch"));
}

TEST_CASE("touch: a lesson says how to place a piece that was lowered into its gap") {
    Driver game;
    game.phone();
    game.await("Begin the Journey");
    game.touch("Begin the Journey");
    CHECK(game.shows("Move and drop"));
    drag(game, {200, 300}, {120, 0}, 200);
    game.wait(2000);
    CHECK_FALSE(game.shows("Lock it in place"));
    drag(game, {200, 300}, {0, 320}, 2000);
    CHECK_FALSE(game.shows("Lock it in place"));
    game.wait(2000);
    CHECK(game.shows("Lock it in place"));
    CHECK(game.layout_faults("touch-lowered").empty());
    flick(game);
    CHECK(game.shows("Well done!"));
    CHECK_FALSE(game.shows("Hint"));
    CHECK(game.layout_faults("touch-passed").empty());
    game.touch("Next lesson");
    CHECK(game.shows("Drag to the wall"));
}

TEST_CASE("touch: Emperor starts with a tap, which turns nothing") {
    Driver game;
    game.phone();
    game.shell().screens().open(ui::game_screen(game.shell(), ui::new_game(game::mode_named("emperor"))));
    const play::LiveGame& live = dynamic_cast<ui::PlayScreen&>(game.shell().screens().top()).game();
    CHECK(room_steps::mentions(game, "Tap to start"));
    tap_at(game, {100, 600});
    CHECK(live.phase() == play::LiveGame::Phase::running);
    CHECK(live.session().replay().inputs.empty());
    tap_at(game, {100, 600});
    CHECK(live.match().well()->piece.rotation == 1);
}

TEST_CASE("touch: buttons take several fingers, let go for a pause, and mark a game that is continued") {
    Driver game(by_buttons);
    game.phone();
    play_by_touch(game, "marathon", {.tetris = {.queue = kinds("IO")}});
    touch_at(game, Finger::finger_down, button(game, Action::right) + Point{20, 20}, 1);
    game.wait(400);
    tap_at(game, button(game, Action::cw));
    game.wait(100);
    tap_at(game, button(game, Action::hard));
    CHECK(board(game.session().match()) == Rows(4, ".........I"));
    game.send({.type = Finger::focus_lost});
    const int column = well_of(game).piece.leftmost_column();
    game.touch("Resume");
    game.wait(2500);
    CHECK(well_of(game).piece.leftmost_column() == column);

    game.relaunch_after_kill();
    game.click("Continue");
    game.settle();
    game.wait(100);
    const auto& screen = dynamic_cast<ui::PlayScreen&>(game.shell().screens().under_overlays()).game();
    CHECK(screen.session().replay().touch == game::TouchPlay::buttons);
}

TEST_CASE("touch: buttons are moved and mirrored in the settings, and stay so") {
    Driver game(by_buttons);
    game.phone();
    game.shell().screens().open(ui::settings_screen(game.shell()));
    game.touch("Touch");
    game.touch("Move the buttons");
    game.frontend().draw();
    const Point hold = button(game, Action::hold);
    drag(game, hold + Point{5, 5}, {-40, -100}, 200);
    CHECK(button(game, Action::hold) == hold + Point{-40, -100});
    game.touch("Done");
    game.touch("Off");
    game.wait(1000);
    game.relaunch();
    game.phone();
    CHECK(game.frontend().notices().waiting().empty());
    CHECK(button(game, Action::hold) == Point{390 - hold.x + 40, hold.y - 100});
    CHECK(button(game, Action::cw).x < button(game, Action::left).x);
    CHECK(button(game, Action::left).x < button(game, Action::right).x);
    CHECK(game.shell().settings().wide_buttons == store::ButtonMoves{});
}

TEST_CASE("touch: on every phone the buttons are a fingertip apart, and off the field") {
    const auto [width, height] =
        GENERATE(table<int, int>({{320, 480}, {320, 568}, {390, 664}, {390, 844}, {568, 320}, {844, 390}}));
    CAPTURE(width, height);
    Driver game(by_buttons);
    game.phone(width, height);
    play_by_touch(game, "marathon");
    const view::Box field =
        view::TetrisLayout::solo(painter_like(game, view::HandRoom::buttons), {10}, {}).frame.box();
    const Point corner = point_of(game, {field.x, field.y});
    const Point end = point_of(game, {field.right(), field.bottom()});
    for (const auto& one : buttons_of(game)) {
        const Point nearest{std::clamp(one.middle.x, corner.x, end.x),
                            std::clamp(one.middle.y, corner.y, end.y)};
        CHECK(play::squared_distance(one.middle, nearest) > 32 * 32);
        for (const auto& other : buttons_of(game)) {
            CHECK((one.action == other.action || play::squared_distance(one.middle, other.middle) > 52 * 52));
        }
    }
}

TEST_CASE(
    "touch: between the buttons of the smallest phone, one's own well in Versus has cells of 11 points") {
    Driver game(by_buttons);
    game.phone(568, 320);
    play_by_touch(game, "versus");
    view::Painter painter = painter_like(game, view::HandRoom::buttons);
    const view::Box own = view::render(painter, game.session().mode(), game.session().match(), {}, {}).at(0);
    const float cell = (own.w - 2 * view::WellFrame::padding) / 10;
    CHECK(std::lround(cell * painter.viewport().scale) == 11);
    CHECK(point_of(game, {own.x, own.y}).x > button(game, Action::right).x + 26);
}

TEST_CASE("touch: in Drops a touch shows the preview, a drag swaps and a second tap pops") {
    Driver game;
    game.phone(320, 568);
    play_by_touch(game, "calm", {.drops = {.balls = "12113456234", .dealer = false}});
    const auto ball = [&](int column) { return ball_at(game, {column, 0}); };
    const auto balls = [&] {
        return drops::PackedField(game.session().match().as<drops::Drops>()->slots()).digits();
    };
    drag(game, ball(0), {25, 4}, 120);
    game.wait(300);
    CHECK(balls() == "21113456234");
    tap_at(game, ball(2) + Point{0, 25});
    CHECK(game.shows("This pop"));
    CHECK(game.shows("Tap again to pop"));
    CHECK(balls() == "21113456234");
    tap_at(game, ball(3));
    game.wait(1000);
    CHECK(balls() == "23456234");
}

TEST_CASE("touch: an online match is played by gestures, and only the player's own recording is marked") {
    Driver game;
    MemoryNetwork network(game);
    auto& ren = room_steps::join_a_friend(game, network, room_steps::picked("versus"));
    room_steps::start_match(game, network, {&ren});
    game.phone();
    drag(game, {200, 600}, {-44, 0}, 80);
    for (int piece = 0; piece < 16 && game.shell().screens().top().takes_fingers(); ++piece) {
        flick(game);
        network.wait(25);
    }
    network.wait(room_steps::results_are_up);
    const game::Replay kept = room_steps::kept_replays(game).at(0);
    CHECK(kept.touch == game::TouchPlay::gestures);
    CHECK(std::ranges::count(kept.inputs, Action::left, &Input::action) == 2);
    CHECK(kept.inputs == ren.client->match()->result()->recording().inputs);
}

TEST_CASE("touch: the tip of a gesture makes way while an online match waits") {
    Driver game;
    MemoryNetwork network(game);
    auto& ren = room_steps::join_a_friend(game, network, room_steps::picked("versus"));
    room_steps::start_match(game, network, {&ren});
    game.phone();
    CHECK(game.shows("Drag sideways to move"));
    network.own_wire().cut = true;
    network.wait(2000);
    CHECK_FALSE(game.shows("Drag sideways to move"));
}

TEST_CASE("touch: each phrase that has other words by touch is still in the game, and in both languages") {
    std::string japanese;
    for (const auto& file : std::filesystem::directory_iterator(source_path("assets/text/ja"))) {
        japanese += os::read_file(file.path().string(), 1 << 20);
    }
    const std::string english = os::read_file(source_path("assets/text/en/touch.toml"), 1 << 20);
    const std::regex phrase(R"re("by \w+\|([^"]+)" =)re");
    for (std::sregex_iterator each(english.begin(), english.end(), phrase), end; each != end; ++each) {
        CAPTURE(each->str());
        CHECK(japanese.find(each->str()) != std::string::npos);
        CHECK(japanese.find('"' + each->str(1) + "\" =") != std::string::npos);
    }
}

TEST_CASE("touch: the screens of play are whole on a phone") {
    const auto [language, width, height] = GENERATE(table<std::string, int, int>(
        {{"en", 320, 568}, {"ja", 390, 844}, {"en", 844, 390}, {"ja", 568, 320}}));
    for (const std::string scheme : {"gestures", "buttons"}) {
        Driver game(fmt::format("look.language = '{}'\ntouch.scheme = '{}'", language, scheme));
        game.phone(width, height);
        const std::string form = fmt::format("{}-{}", scheme, width);
        const auto look = [&](const std::string& name) {
            for (const auto& fault : game.layout_faults(fmt::format("touch-{}-{}", name, form))) {
                FAIL_CHECK(fault);
            }
        };
        game.play("marathon");
        look("play");
        game.touch("Pause");
        look("pause");
        game.shell().screens().close_to_title();
        ui::play_next_stage(game.shell());
        look("lesson");
        game.play("versus");
        look("versus");
        game.shell().screens().open(ui::touch_screen(game.shell()));
        look("settings");
        if (scheme == "buttons") {
            game.touch("Move the buttons");
            look("editor");
        } else {
            game.shell().screens().open(ui::tutorial_screen(game.shell()));
            look("tutorial");
            play_by_touch(game, "drops");
            game.wait(2000);
            const Point ball = ball_at(game, {4, 2});
            touch_at(game, Finger::finger_down, ball);
            look("held-ball");
        }
    }
    CAPTURE(view::untranslated());
    CHECK(view::untranslated().empty());
}

} // namespace ochimono::test
