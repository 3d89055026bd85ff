#include "ochimono/drops/drops.hpp"
#include "ochimono/drops/forecast.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using drops::Group;
using drops::PackedField;
using drops::slots_in;

namespace {

drops::Slide slide_after_pop(std::string_view balls, int slot, drops::SlotSet falling = 0) {
    const PackedField field(balls);
    return drops::foresee_slide(field, field.group_at(slot), falling);
}

// Pops under the real rules, and gives the kinds that go in each wave, sorted.
std::vector<std::string> waves_under_the_rules(const std::string& balls, int slot) {
    drops::Drops game(1, {.balls = balls, .dealer = false}, drops::Goal::duel);
    const Point cell = drops::cell_of(slot);
    Events events;
    game.apply({.action = Action::point,
                .column = static_cast<std::uint8_t>(cell.x + 1),
                .row = static_cast<std::uint8_t>(cell.y + 1)},
               0, events);
    game.apply({.action = Action::pop}, 0, events);
    std::vector<std::string> waves;
    for (Tick now = 0; waves.empty() || game.waiting(); ++now) {
        events.clear();
        game.tick(now, events);
        std::string gone;
        for (const Event& event : events) {
            if (event.kind == Event::Kind::ball_removed || event.kind == Event::Kind::stone_broken) {
                gone += drops::mark_of(event.cell);
            }
        }
        if (!gone.empty()) {
            std::ranges::sort(gone);
            waves.push_back(gone);
        }
    }
    return waves;
}

} // namespace

TEST_CASE("a forecast names the runs that meet across a gap", "[forecast]") {
    const drops::Slide slide = slide_after_pop("221112223", 2);
    REQUIRE(slide.joins.size() == 1);
    CHECK(slots_in(slide.joins[0].balls) == Group{0, 1, 5, 6, 7});
    CHECK(slide.joins[0].meetings == std::vector<std::array<int, 2>>{{1, 5}});
    CHECK(slide.joins[0].bursts);
    CHECK(slots_in(slide.wrapping).empty());
}

TEST_CASE("a forecast names the balls that wrap, and what they meet", "[forecast]") {
    const drops::Slide slide = slide_after_pop("12333124155"
                                               "5541243",
                                               2);
    CHECK(slots_in(slide.wrapping) == Group{11, 12, 13});
    REQUIRE(slide.joins.size() == 1);
    CHECK(slots_in(slide.joins[0].balls) == Group{9, 10, 11, 12});
    CHECK_FALSE(slide.joins[0].bursts);
}

TEST_CASE("a group that only moves is no join, and a whole row falls without wrapping", "[forecast]") {
    const drops::Slide slide = slide_after_pop("11111111111"
                                               "22222345",
                                               0);
    CHECK(slide.joins.empty());
    CHECK(slots_in(slide.wrapping).empty());
}

TEST_CASE("a forecast counts the stones that break, and joins no others", "[forecast]") {
    const drops::Slide slide = slide_after_pop("22#111##2##", 3);
    CHECK(slots_in(slide.leaving) == Group{2, 3, 4, 5, 6});
    CHECK(slide.joins.empty());
    CHECK(slots_in(slide_after_pop("22#111#2###", 3).joins.at(0).balls) == Group{0, 1, 7});
}

TEST_CASE("a ball that lands during the slide makes its group new", "[forecast]") {
    CHECK(slide_after_pop("11122222", 0, drops::only(7)).joins.at(0).bursts);
}

TEST_CASE("a forecast's waves are those of the rules, on any field with stones", "[forecast]") {
    Chance chance(1);
    int chains = 0;
    for (int round = 0; round < 40; ++round) {
        std::string balls(40 + chance.draw(82), '#');
        for (char& ball : balls) {
            ball = "11223344#"[chance.draw(9)];
        }
        const PackedField field(balls);
        for (const drops::SlotSet group : field.pops()) {
            const auto waves = drops::foresee_waves(field, group);
            std::vector<std::string> foreseen;
            for (const drops::SlotSet wave : waves) {
                std::string& gone = foreseen.emplace_back();
                for (const int slot : slots_in(wave)) {
                    gone += balls[slot];
                }
                std::ranges::sort(gone);
            }
            CAPTURE(balls, drops::first_of(group));
            REQUIRE(foreseen == waves_under_the_rules(balls, drops::first_of(group)));

            const drops::SlotSet bursting = drops::foresee_slide(field, group).bursting();
            REQUIRE(slots_in(bursting) == slots_in(waves.size() > 1 ? waves[1] & ~field.stones() : 0));
            chains += waves.size() > 1 ? 1 : 0;
        }
    }
    CHECK(chains > 50);
}
