// The recognisers of touch, and the piece that follows them under each rule set.
#include "ochimono/drops/packed_field.hpp"
#include "ochimono/play/live_game.hpp"
#include "ochimono/play/touch_balls.hpp"
#include "ochimono/play/touch_buttons.hpp"
#include "ochimono/store/record.hpp"
#include "support/play.hpp"
#include "support/property.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ochimono::play {
namespace {

using Stroke = std::vector<Touch>;

/// From samples of "time x y", of which the first is the finger coming down and the last its lifting.
Stroke stroke_of(const std::string& samples) {
    Stroke stroke;
    std::istringstream text(samples);
    for (Touch touch{.type = Touch::Type::move}; text >> touch.time >> touch.at.x >> touch.at.y;
         text.ignore()) {
        stroke.push_back(touch);
    }
    stroke.front().type = Touch::Type::down;
    stroke.back().type = Touch::Type::up;
    return stroke;
}

/// A letter for each gesture: Left, Right, down as v, hard Drop, Clockwise, Anticlockwise and Hold.
std::string gestures_in(const Stroke& stroke, int sensitivity = 100) {
    Gestures gestures;
    std::string letters;
    for (const Touch& touch : stroke) {
        for (const Gesture& gesture : gestures.read(touch, {160, sensitivity})) {
            if (gesture.action) {
                letters += std::string_view("LRv?DCA?H").at(static_cast<std::size_t>(*gesture.action));
            }
        }
    }
    return letters;
}

std::string without_rows(std::string letters) {
    std::erase(letters, 'v');
    return letters;
}

/// A game that is steered by gestures alone.
class Followed {
  public:
    explicit Followed(std::string_view mode, std::string_view queue, const tetris::Rows& board = {},
                      std::optional<int> level = {})
        : game_(
              {game::new_replay(game::mode_named(mode), 1,
                                {.tetris = {.board = board, .queue = test::kinds(queue), .level = level}})}) {
        game_.start(0);
        wait(1);
    }

    void make(Action action, int times = 1, Tick age = 0) {
        for (int made = 0; made < times; ++made) {
            game_.follow_gesture(0, {action, age}, now_);
        }
    }
    void lift() { game_.follow_gesture(0, {}, now_); }
    void wait(Tick time) {
        for (const Tick end = now_ + time; now_ < end;) {
            game_.update(++now_);
        }
    }
    void wait_for_lock() {
        for (const int before = well().pieces; well().pieces == before;) {
            wait(1);
        }
    }

    [[nodiscard]] const tetris::Well& well() const { return *game_.match().well(); }
    [[nodiscard]] int column() const { return well().piece.leftmost_column(); }
    LiveGame& live() { return game_; }

  private:
    LiveGame game_;
    Tick now_ = 0;
};

/// Drops with no dealer, played by one finger. Places are in hundredths of a cell.
class TouchedBalls {
  public:
    explicit TouchedBalls(const std::string& balls)
        : match_(test::match_of("calm", 1, {.drops = {.balls = balls, .dealer = false}})) {}

    void stroke(const std::string& samples) {
        for (const Touch& touch : stroke_of(samples)) {
            send(touch);
        }
        test::play(match_, "2000");
    }
    void send(const Touch& touch) {
        Events events;
        for (const Input& input : finger_.read(touch, game())) {
            match_.apply(input, events);
        }
        test::play(match_, "16");
    }
    void tap(int x, int y = 0) { stroke(fmt::format("0 {0} {1}, 80 {0} {1}", x, y)); }

    [[nodiscard]] const drops::Drops& game() const { return *match_.as<drops::Drops>(); }
    [[nodiscard]] std::string balls() const { return drops::PackedField(game().slots()).digits(); }

  private:
    game::Match match_;
    BallTouch finger_;
};

} // namespace

TEST_CASE("touch: strokes are read as their gestures") {
    const auto [name, samples, letters] = GENERATE(table<std::string, std::string, std::string>({
        {"a tap on the right", "0 250 300, 70 250 300", "C"},
        {"a tap on the left that slips", "0 60 300, 30 64 305, 50 67 310, 120 67 310", "A"},
        {"a finger that only rests", "0 250 300, 600 251 300", ""},
        {"a drag that sags", "0 100 300, 30 115 304, 60 135 312, 90 160 325, 120 170 331, 200 170 331",
         "RRR"},
        {"there and back", "0 200 300, 50 150 300, 300 150 300, 350 178 302, 500 178 302", "LLR"},
        {"a shake at a column's edge",
         "0 100 300, 50 116 300, 90 109 300, 130 117 300, 170 110 300, 400 110 300", "R"},
        {"a slow drag down", "0 100 300, 100 101 315, 200 100 330, 300 102 345, 400 101 360, 410 101 360",
         "vvv"},
        {"a quick drag down that stops", "0 100 300, 30 100 330, 60 100 362, 300 100 362", "vvvv"},
        {"a tuck", "0 100 300, 100 100 320, 200 101 340, 400 90 341, 450 82 341, 600 82 341", "vvL"},
        {"a swipe up", "0 100 300, 30 103 280, 60 108 255, 90 112 200, 100 112 200", "H"},
        {"back up to drag on", "0 100 300, 200 100 322, 400 100 270, 700 100 270", "v"},
    }));
    CAPTURE(name);
    CHECK(gestures_in(stroke_of(samples)) == letters);
}

TEST_CASE("touch: a flick drops the piece where it is") {
    const auto [name, samples, letters] = GENERATE(table<std::string, std::string, std::string>({
        {"short and lazy", "0 200 300, 25 200 306, 50 201 316, 75 202 328, 90 202 328", "D"},
        {"seen in one sample", "0 200 300, 33 205 380, 34 205 380", "D"},
        {"after a rest", "0 200 300, 900 201 308, 916 203 330, 932 206 365, 940 206 365", "D"},
        {"stopping before it lifts", "0 200 300, 16 200 320, 32 201 350, 48 201 356, 130 201 356", "D"},
        {"in a thumb's arc", "0 250 300, 16 246 312, 32 234 342, 48 212 376, 64 184 388, 70 180 389", "D"},
        {"at the end of a drag", "0 100 300, 40 125 301, 80 146 303, 96 150 315, 112 156 350, 120 158 360",
         "RRD"},
        {"at the end of a slow drag down",
         "0 99 300, 130 99 315, 260 99 330, 390 99 345, 406 99 365, 422 99 395", "D"},
        {"from the very edge of a column", "0 100 300, 200 114 300, 400 117 304, 416 122 325, 432 130 360",
         "D"},
    }));
    CAPTURE(name);
    CHECK(without_rows(gestures_in(stroke_of(samples))) == letters);
}

TEST_CASE("touch: sensitivity, a cancelled finger and a second one") {
    const Stroke drag = stroke_of("0 100 300, 200 188 300, 400 188 300");
    CHECK(gestures_in(drag, 50) == "RR");
    CHECK(gestures_in(drag, 200) == "RRRRRRRR");

    Stroke flick = stroke_of("0 200 300, 16 200 330, 32 200 370");
    flick.back().type = Touch::Type::cancel;
    CHECK(without_rows(gestures_in(flick)).empty());

    Stroke both = stroke_of("0 100 300, 50 122 300, 300 144 300, 400 144 300");
    both.insert(both.begin() + 2,
                {{Touch::Type::down, 1, {280, 400}, 100}, {Touch::Type::up, 1, {280, 400}, 160}});
    CHECK(gestures_in(both) == "RCR");
}

#ifndef OCHIMONO_NO_RAPIDCHECK
TEST_CASE("touch: no flick is missed, and none shifts the piece") {
    test::for_all(
        [] {
            const auto any = [](int least, int most) {
                return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
            };
            const int length = any(30, 220);
            const int speed = any(500, 4000);
            const int slant = any(-70, 70); // percent
            const int gap = any(4, 17);
            const int rest = any(0, 1) * any(0, 1000);
            const int duration = std::clamp(length * 1000 / speed, 16, 200);
            Stroke stroke{{Touch::Type::down, 0, {200, 300}, 0}};
            for (int time = 0; time < duration + gap; time += gap) {
                const int down = 1 + length * std::min(time, duration) / duration;
                stroke.push_back(
                    {Touch::Type::move, 0, {200 + down * slant / 100, 300 + down}, rest + 1 + time});
            }
            stroke.push_back({Touch::Type::up, 0, stroke.back().at, stroke.back().time + any(0, 30)});
            RC_ASSERT(without_rows(gestures_in(stroke, any(50, 200))) == "D");
        },
        500);
}

TEST_CASE("touch: a slow drag is never a hard drop, however its events are held up") {
    test::for_all(
        [] {
            const auto any = [](int least, int most) {
                return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
            };
            const int speed = any(20, 280);
            Stroke stroke{{Touch::Type::down, 0, {200, 100}, 0}};
            for (int time = 0, batches = any(1, 20); batches > 0; --batches) {
                const int until = time + (any(0, 4) == 0 ? any(50, 400) : 16);
                while (time < until) {
                    time = std::min(time + 16, until);
                    stroke.push_back(
                        {Touch::Type::move, 0, {200 + any(-1, 1), 100 + speed * time / 1000}, until});
                }
            }
            stroke.push_back({Touch::Type::up, 0, stroke.back().at, stroke.back().time});
            RC_ASSERT(gestures_in(stroke).find_first_of("DLRH") == std::string::npos);
        },
        500);
}

TEST_CASE("touch: any gestures make a replay that plays the same, and leave no key down") {
    test::for_all(
        [] {
            using enum Action;
            Followed game(*rc::gen::element<std::string>("marathon", "classic", "master", "emperor"), "");
            for (int step = 0; step < 25; ++step) {
                game.make(*rc::gen::element(left, right, down, hard, cw, ccw, hold), *rc::gen::inRange(1, 5));
                game.wait(*rc::gen::inRange(0, 300));
            }
            game.live().pause();
            game.live().leave();
            const game::Replay replay = game.live().session().recording();
            RC_ASSERT(game::play_out(replay) == game.live().match());
            RC_ASSERT(game.live().match().ended() ||
                      std::ranges::count(replay.inputs, Edge::press, &Input::edge) ==
                          std::ranges::count(replay.inputs, Edge::release, &Input::edge));
        },
        40);
}
#endif

TEST_CASE("touch: a piece leaves the wall at once, however far the finger went past") {
    Followed game("marathon", "OO");
    game.make(Action::left, 9);
    game.wait(1);
    CHECK(game.column() == 0);
    CHECK(game.live().session().replay().inputs.size() == 4);
    game.make(Action::right);
    game.wait(1);
    CHECK(game.column() == 1);
}

TEST_CASE("touch: a piece that is pushed against the stack slides into a gap, until the finger lifts") {
    const bool lifts = GENERATE(false, true);
    Followed game("zen", "OO", {"XXXX......", "XXXX......", "XX........", "XX........"});
    game.make(Action::down, 17);
    game.make(Action::left, 2);
    game.wait(5);
    CHECK(game.column() == 4);
    if (lifts) {
        game.lift();
    }
    game.make(Action::down, 5);
    game.wait(5);
    CHECK(game.column() == (lifts ? 4 : 2));
}

TEST_CASE("touch: a drag lowers the piece without locking it, and a flick locks it") {
    const std::string mode = GENERATE("marathon", "classic", "master", "emperor");
    CAPTURE(mode);
    Followed game(mode, "OO");
    game.make(Action::down, 40);
    while (game.well().piece.lowest_row() > (mode == "master" ? 1 : 0)) {
        game.wait(1);
    }
    CHECK(game.live().match().now() < 800);
    game.wait(200);
    CHECK(game.well().pieces == 0);
    game.make(Action::hard);
    game.wait(60);
    CHECK(game.well().pieces == 1);
    game.wait(900);
    CHECK(game.well().piece.lowest_row() > 15);
}

TEST_CASE("touch: a stroke that was meant for a piece that has locked leaves the next one up") {
    Followed game("marathon", "OOO");
    game.make(Action::down, 30);
    game.wait_for_lock();
    game.wait(40);
    game.make(Action::down, 5, 100);
    game.make(Action::hard, 1, 100);
    game.make(Action::left);
    game.wait(200);
    CHECK(game.well().pieces == 1);
    CHECK(game.well().piece.lowest_row() > 17);
    CHECK(game.column() == 3);
    game.make(Action::hard, 1, 100);
    game.wait(1);
    CHECK(game.well().pieces == 2);
}

TEST_CASE(
    "touch: the older rules move no faster than their keys, and a flick waits for the piece to arrive") {
    const auto [mode, gap] =
        GENERATE(table<std::string, int>({{"classic", 100}, {"master", 100}, {"emperor", 33}}));
    CAPTURE(mode);
    Followed game(mode, "OO");
    game.make(Action::left, 3);
    game.make(Action::hard);
    const int start = game.column();
    game.wait(2 * gap - 1);
    CHECK(game.column() == start - 2);
    game.wait_for_lock();
    CHECK(test::board(game.live().match()).back().find('O') == static_cast<std::size_t>(start - 3));
}

TEST_CASE("touch: in Master, gestures between pieces turn the next as it enters, and charge its slide") {
    Followed game("master", "OT", {}, 500);
    game.make(Action::hard);
    game.wait_for_lock();
    game.make(Action::ccw);
    game.make(Action::right, 4);
    while (!game.well().piece_in_play) {
        game.wait(1);
    }
    CHECK(game.well().piece.rotation == 3);
    const int entered = game.column();
    game.wait(70);
    CHECK(game.column() == entered + 4);
    CHECK(game.well().piece.rotation == 3);
}

TEST_CASE("touch: the nearest button takes a finger, which may slide, but never on to the hard drop") {
    using enum Touch::Type;
    using Change = TouchButtons::Change;
    const std::vector<TouchButtons::Place> places{
        {Action::left, {30, 400}}, {Action::right, {130, 400}}, {Action::hard, {230, 400}}};
    TouchButtons buttons;
    CHECK(buttons.read({down, 1, {70, 430}}, places) == Change{Action::left});
    CHECK(buttons.read({down, 2, {230, 200}}, places) == std::nullopt);
    CHECK(buttons.read({move, 2, {130, 400}}, places) == std::nullopt);
    CHECK(buttons.read({move, 1, {84, 400}}, places) == std::nullopt);
    CHECK(buttons.read({move, 1, {100, 400}}, places) == Change{Action::right});
    CHECK(buttons.read({move, 1, {130, 400}}, places) == std::nullopt);
    CHECK(buttons.read({move, 1, {230, 400}}, places) == std::nullopt);
    CHECK(buttons.read({down, 3, {240, 390}}, places) == Change{Action::hard});
    CHECK(buttons.is_down(Action::right));
    CHECK(buttons.read({cancel, 1, {230, 400}}, places) == Change{});
    CHECK_FALSE(buttons.is_down(Action::right));
    CHECK(buttons.is_down(Action::hard));
}

TEST_CASE("touch: a group pops only when it is tapped after it was chosen") {
    TouchedBalls field("11122234345");
    field.tap(100);
    field.tap(400, -120); // Below the field is still nearest to a ball.
    CHECK(field.game().cursor() == Point{4, 0});
    field.stroke("0 400 0, 900 400 0");
    field.stroke("0 400 0, 50 400 60, 90 400 0");
    field.send({Touch::Type::down, 0, {400, 0}});
    field.send({Touch::Type::cancel, 0, {400, 0}});
    CHECK(field.balls() == "11122234345");
    field.tap(510, 30);
    CHECK(field.balls() == "11134345");
    field.tap(100);
    field.tap(100, 600); // A tap on nothing takes the choice back.
    field.tap(100);
    CHECK(field.game().pops() == 1);
}

TEST_CASE("touch: a drag carries a ball as far as the finger has gone, and pops nothing") {
    TouchedBalls field("12113456234");
    field.stroke("0 145 0, 50 200 10, 90 200 10");
    CHECK(field.balls() == "12113456234");
    field.stroke("0 100 0, 50 180 10, 100 310 30, 150 310 30");
    CHECK(field.balls() == "11123456234");
    field.tap(200);
    CHECK(field.game().pops() == 0);
}

TEST_CASE("touch: the replay and the record say so, and finesse is not held against gestures") {
    const auto touch = GENERATE(game::TouchPlay::buttons, game::TouchPlay::gestures);
    Followed game("sprint", "O");
    game.live().mark_touch(touch);
    game.live().mark_touch(game::TouchPlay::buttons);
    const game::Replay replay = game::parse_replay(game::to_json(game.live().session().recording()));
    const store::Record record = store::record_of("a", replay, game.live().match());
    CHECK(record.touch == touch);
    CHECK(record.value(game::Figure::finesse).has_value() == (touch == game::TouchPlay::buttons));
    CHECK_THROWS_WITH(
        game::parse_replay(
            R"({"format": 1, "mode": "zen", "rules": 1, "seed": 1, "end": 0, "inputs": [], "touch": "toes"})"),
        R"(touch: must be "buttons" or "gestures")");
}

} // namespace ochimono::play
