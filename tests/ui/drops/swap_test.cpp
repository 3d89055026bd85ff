// Carrying a ball by key and by mouse, and the tutorial that teaches it.
#include "ochimono/drops/packed_field.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using test::Driver;

namespace {

std::string field_of(const Driver& game) {
    return drops::PackedField(game.session().match().as<drops::Drops>()->slots()).digits();
}

// The centre of a cell of the bottom row, in a window of 1280 by 720.
void point_to(Driver& game, platform::DeviceEvent::Type type, float column) {
    game.send({.type = type, .name = "Mouse Left", .x = 640 + 54 * (column - 5), .y = 617});
    game.wait(20, 20);
}

void carry(Driver& game, const std::string& arrows) {
    game.press("C");
    game.tap(arrows);
    game.release("C");
}

} // namespace

TEST_CASE("a ball is carried while its key is held, as fast as the arrow repeats") {
    Driver game;
    game.play("calm", {.drops = {.balls = "23423123423", .dealer = false}});
    game.press("C");
    game.press("Right");
    game.wait(400, 10);
    game.release("Right");
    CHECK(field_of(game) == "23423234231");
    game.release("C");
    game.tap("Left");
    CHECK(field_of(game) == "23423234231");
}

TEST_CASE("a drag carries a ball and pops nothing, and a shaky click pops and swaps nothing") {
    using enum platform::DeviceEvent::Type;
    Driver game({}, {1280, 720});
    game.play("calm", {.drops = {.balls = "12341156", .dealer = false}});
    game.texts();
    point_to(game, pointer_press, 0);
    point_to(game, pointer_move, 3);
    point_to(game, pointer_release, 3);
    game.wait(500);
    CHECK(field_of(game) == "23411156");
    point_to(game, pointer_press, 3);
    point_to(game, pointer_move, 2.45F);
    point_to(game, pointer_release, 2.45F);
    game.wait(500);
    CHECK(field_of(game) == "23456");
}

TEST_CASE("a puzzle says that it has no swaps, and a drag there spends no pop") {
    using enum platform::DeviceEvent::Type;
    Driver game({}, {1280, 720});
    game.play("puzzle", {.drops = {.balls = "1112223", .pops = 2}});
    CHECK(game.shows("Empty the field in 2 pops・No swaps"));
    point_to(game, pointer_press, 2);
    point_to(game, pointer_move, 3);
    point_to(game, pointer_release, 3);
    game.wait(500);
    CHECK(field_of(game) == "1112223");
    point_to(game, pointer_press, 2);
    point_to(game, pointer_release, 2);
    game.wait(500);
    CHECK(field_of(game) == "2223");
}

TEST_CASE("a pause lets go of a dragged ball") {
    using enum platform::DeviceEvent::Type;
    Driver game({}, {1280, 720});
    game.play("calm", {.drops = {.balls = "12341156", .dealer = false}});
    game.texts();
    point_to(game, pointer_press, 0);
    game.tap("Escape, Escape");
    point_to(game, pointer_move, 3);
    CHECK(field_of(game) == "12341156");
}

TEST_CASE("the hint shows a swap and then its pop, and makes the game assisted") {
    Driver game;
    game.play("calm", {.drops = {.balls = "12333125455"
                                          "5541263",
                                 .dealer = false}});
    game.tap("H");
    CHECK(game.session().replay().assisted);
    game.tap("Right, Right");
    carry(game, "Right");
    CHECK(game.shows("3 balls, then 5 burst"));
    CHECK(game.shows("+630"));
    CHECK(game.shows("Planned pop")); // The carried ball is in another group, which Pop would take.
    game.tap("Right");                // onto another group, whose pop bursts nothing
    CHECK(game.shows("+30"));
    CHECK(game.shows("This pop"));
}

TEST_CASE("the tutorial takes wrong moves back, and ends with a chain that the player has built") {
    test::in_every_form([](Driver& game, const test::Look& look) {
        const auto then = [&](const char* picture, const char* title) {
            game.wait(3000, 200);
            REQUIRE(game.shows(title));
            look(picture);
        };
        game.click("Drops");
        look("tutorial-pop");
        game.tap("Left, Space");
        then("tutorial-swap", "Swap");
        carry(game, "Left");
        then("tutorial-wrong", "Not that one. Try the marked ball.");
        game.tap("Left");
        carry(game, "Right");
        game.wait(500);
        game.tap("Space");
        then("tutorial-slide", "The queue slides");
        game.tap("Space");
        then("tutorial-preview", "Read the preview");
        game.tap("Right, Right, Right, Right");
        carry(game, "Right");
        then("tutorial-five", "Set it off");
        game.tap("Left, Left, Left, Left, Space");
        then("tutorial-rows", "Rows land on rows");
        game.tap("Up, Left, Space");
        then("tutorial-own", "Your turn");
        game.tap("Down, Right, Space");
        then("tutorial-own-missed", "No five met. Try again, and pop when the preview says 5.");
        game.tap("Right, Right, Right, Right, Right");
        carry(game, "Left");
        game.tap("Left, Left, Left, Space");
        then("tutorial-end", "A chain of two!");
    });
}

TEST_CASE("someone who saw an earlier release's tutorial is shown the swap") {
    Driver game;
    game.shell().files().change_progress([](store::PuzzleProgress& all) { all.tutorial_seen = true; });
    game.click("Drops");
    CHECK(game.shows("Pop a group"));
}
