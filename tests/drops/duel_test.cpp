#include "ochimono/game/report.hpp"
#include "support/testing.hpp"
#include "support/watch.hpp"

using namespace ochimono;
using drops::Stones;

namespace {

/// Both sides start with the same balls, and the scripts are the first player's. They count in steps.
test::Frames duel_with(const std::string& balls, bool dealer = false) {
    return {test::match_under_rules_1("duel", 1, {.drops = {.balls = balls, .dealer = dealer}}), 600'000};
}

std::string marks_in(const test::Frames& duel, int seat) {
    const drops::Slots& slots = duel.match.as<drops::Drops>(seat)->slots();
    std::string marks;
    for (const drops::Ball& ball : slots.balls) {
        marks += ball.kind == empty_cell ? "" : ball.kind == 10 ? "#" : std::to_string(ball.kind);
    }
    return marks;
}

} // namespace

TEST_CASE("Duel: every 150 points make a stone, which cancels before it is sent, and the rest is kept") {
    Stones stones;
    stones.receive(2, 0);
    CHECK(stones.earn(140).cancelled == 0);
    const Stones::Made made = stones.earn(480);
    CHECK(made.cancelled == 2);
    CHECK(made.sent == 2);
    CHECK(stones.spare_points() == 20);
    CHECK(stones.made() == 4);
}

TEST_CASE("Duel: a stone waits 120 steps, and falls on a twentieth step") {
    Stones stones;
    stones.receive(1, 5);
    CHECK_FALSE(stones.is_due(120));
    CHECK_FALSE(stones.is_due(125));
    CHECK(stones.is_due(140));
}

TEST_CASE("Duel: a pop breaks the stones that touch it, and a pop on a stone does nothing") {
    auto duel = duel_with("#2#4#111#23"
                          "23434#2#");
    duel.play("left pop 40");
    CHECK(marks_in(duel, 0) == "#2#4#111#2323434#2#");
    duel.play("right pop 40");
    CHECK(marks_in(duel, 0) == "#2#423234342");
    CHECK(duel.match.as<drops::Drops>()->score() == 30);
}

TEST_CASE("Duel: a large pop puts stones on the other meter, and then in the other queue") {
    auto duel = duel_with("23111111112", true);
    duel.play("pop 2");
    CHECK(duel.match.as<drops::Drops>(1)->stones().waiting() == 3);
    duel.play("200");
    CHECK(std::ranges::count(marks_in(duel, 1), '#') == 3);
    CHECK(std::ranges::count(marks_in(duel, 0), '#') == 0);
}

TEST_CASE("Duel: two who press nothing top out together, and the round is played again") {
    auto duel = duel_with("", true);
    duel.play("4000");
    CHECK(duel.match.rounds()->number == 2);
    CHECK(duel.match.rounds()->wins == std::array{0, 0});
}

TEST_CASE("Blitz ends after two minutes, and Calm deals nothing while the player thinks") {
    test::Frames calm(test::match_under_rules_1("calm", 1, {}), 600'000);
    calm.play("7200");
    CHECK(calm.match.as<drops::Drops>()->slots().count == 66);

    test::Frames blitz(test::match_under_rules_1("blitz", 1, {.drops = {.balls = "123", .dealer = false}}),
                       600'000);
    blitz.play("7190");
    CHECK(blitz.match.status() == Status::playing);
    blitz.play("20");
    CHECK(blitz.match.status() == Status::won);
}
