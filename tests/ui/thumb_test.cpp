#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <cmath>

namespace ochimono::test {
namespace {

using Finger = platform::DeviceEvent::Type;

/// Twenty rows, of which the first is a setting, and seven shortcuts.
class ThumbScreen final : public ui::MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void draw(ui::Painter& painter) override {
        menu().draw(painter, rows(), ui::Page::of(painter, 0.9F).menu);
    }

    std::vector<ui::Shortcut> shortcuts() override {
        std::vector<ui::Shortcut> all;
        for (const std::string key : {"1", "2", "3", "4", "5", "6", "7"}) {
            all.push_back({{key}, "#" + key, [this, key] { chosen += key; }});
        }
        return all;
    }

    [[nodiscard]] std::optional<ui::Box> first_row() { return menu().place_of(0); }

    int setting = 0;
    std::string chosen;

  private:
    ui::Rows rows() override {
        ui::Rows all{{.label = "Volume", .value = "5", .adjust = [this](int by) { setting += by; }}};
        for (char letter = 'b'; letter <= 't'; ++letter) {
            all.push_back({std::string(1, letter), [this, letter] { chosen += letter; }});
        }
        return all;
    }
};

ThumbScreen& open_thumb_screen(Driver& game, int width = 320, int height = 568) {
    game.shell().screens().open(std::make_unique<ThumbScreen>(game.shell()));
    game.phone(width, height);
    return dynamic_cast<ThumbScreen&>(game.shell().screens().top());
}

} // namespace

TEST_CASE("thumb: a row is 44 points high on the smallest phone, upright and on its side") {
    for (const auto& [width, height] : {std::pair{320, 568}, {568, 320}}) {
        Driver game;
        ThumbScreen& screen = open_thumb_screen(game, width, height);
        constexpr float gap = 4;
        CHECK((screen.first_row()->h + gap) * game.frontend().viewport().scale > 43.99F);
    }
}

TEST_CASE("thumb: a swipe scrolls a list and chooses nothing, and a tap chooses") {
    Driver game;
    const ThumbScreen& screen = open_thumb_screen(game);
    CHECK_FALSE(game.shows("m"));
    game.finger(Finger::finger_down, 1, 100, 400);
    for (const float y : {350.0F, 250.0F, 136.0F}) {
        game.finger(Finger::finger_move, 1, 100, y);
    }
    game.finger(Finger::finger_up, 1, 100, 136);
    CHECK(screen.chosen.empty());
    CHECK_FALSE(game.shows("f"));
    CHECK(game.shows("g"));
    game.touch("m");
    CHECK(screen.chosen == "m");
}

TEST_CASE("thumb: the puzzles are a fingertip apart, and a swipe reaches the last") {
    const auto [width, height] = GENERATE(table<int, int>({{320, 568}, {568, 320}}));
    Driver game;
    game.shell().screens().open(ui::puzzle_grid_screen(game.shell(), game::mode_named("puzzle")));
    game.phone(width, height);
    const auto place_of = [&](const std::string& number) {
        const auto texts = game.texts();
        return game.frontend().viewport().to_pixels(
            std::ranges::find(texts, number, &view::DrawnText::text)->box.centre());
    };
    CHECK(place_of("3").x - place_of("2").x > 43.99F);
    CHECK(place_of("7").y - place_of("2").y > 43.99F);
    CHECK_FALSE(game.shows("60"));
    const float before = place_of("17").y;
    game.finger(Finger::finger_down, 1, 100, 250);
    game.finger(Finger::finger_move, 1, 100, 250 - 88);
    game.finger(Finger::finger_up, 1, 100, 250 - 88);
    CHECK(std::lround(before - place_of("17").y) == 88); // They go with the finger.
    for (int swipe = 0; swipe < 4; ++swipe) {
        game.finger(Finger::finger_down, 1, 100, 250);
        game.finger(Finger::finger_move, 1, 100, 100);
        game.finger(Finger::finger_up, 1, 100, 100);
    }
    CHECK_FALSE(game.shows("Puzzle 1")); // The selection has stayed in view.
    game.touch("60");
    CHECK(game.shows("Pause"));
}

TEST_CASE("thumb: a tap on a setting's name leaves it as it is") {
    Driver game;
    const ThumbScreen& screen = open_thumb_screen(game);
    game.touch("Volume");
    CHECK(screen.setting == 0);
    const ui::Vec arrow = game.frontend().viewport().to_pixels({660, 160});
    game.finger(Finger::finger_down, 1, arrow.x, arrow.y);
    game.finger(Finger::finger_up, 1, arrow.x, arrow.y);
    CHECK(screen.setting == 1);
}

TEST_CASE("thumb: the bar has Back on every page, under a notice too, and reaches every shortcut") {
    Driver game;
    const ThumbScreen& screen = open_thumb_screen(game);
    game.shell().notify(std::string(200, 'x'));
    for (const std::string label : {"#1", "touch|More", "#5", "touch|More", "#7", "touch|More", "#2"}) {
        CHECK(game.shows("Back"));
        game.touch(label);
    }
    CHECK(screen.chosen == "1572");
    game.touch("Back");
    CHECK(game.shell().screens().size() == 1);
    CHECK_FALSE(game.shows("Back"));
}

TEST_CASE("thumb: a finger that was down before a screen opened, or that the system takes, chooses nothing") {
    Driver game;
    game.phone(320, 568);
    game.finger(Finger::finger_down, 1, 100, 200);
    const ThumbScreen& screen = open_thumb_screen(game);
    game.finger(Finger::finger_up, 1, 100, 200);
    game.finger(Finger::finger_down, 2, 100, 200);
    game.finger(Finger::finger_cancel, 2, 100, 200);
    CHECK(screen.chosen.empty());
}

TEST_CASE("thumb: a finger that was down while a key was pressed leaves the screen to the next one") {
    Driver game;
    const ThumbScreen& screen = open_thumb_screen(game);
    game.finger(Finger::finger_down, 1, 100, 200);
    game.tap("Down");
    game.frontend().draw();
    game.finger(Finger::finger_up, 1, 100, 200);
    game.frontend().draw();
    game.touch("c");
    CHECK(screen.chosen == "c");
}

TEST_CASE("thumb: the browser's Back pauses a game, and a key brings the hints back") {
    Driver game;
    game.play("marathon");
    game.phone();
    game.send({.type = Finger::back});
    CHECK(game.shows("Paused"));
    CHECK_FALSE(game.shows("Esc"));
    game.tap("Down");
    CHECK(game.shows("Esc"));
}

} // namespace ochimono::test
