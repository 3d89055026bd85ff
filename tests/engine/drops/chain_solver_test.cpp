#include "ochimono/drops/book.hpp"
#include "ochimono/engine/drops/chain_solver.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using drops::Book;
using drops::PackedField;
using drops::Swap;

namespace {

/// The real rules, with time to come to rest after each move.
struct ChainTry {
    drops::Drops game;
    Tick now = 0;

    explicit ChainTry(const drops::Setup& puzzle) : game(1, puzzle, drops::Goal::chain, drops::Rules::swap) {}

    void press(int slot, Action action) {
        Events events;
        const Point cell = drops::cell_of(slot);
        game.apply({.action = Action::point,
                    .column = static_cast<std::uint8_t>(cell.x + 1),
                    .row = static_cast<std::uint8_t>(cell.y + 1)},
                   now, events);
        game.apply({.action = action}, now, events);
        for (const Tick least = now + 200;
             game.status() == Status::playing && (now < least || game.waiting());) {
            game.tick(now++, events);
        }
    }

    void carry(Swap swap) {
        constexpr std::array swaps{Action::swap_left, Action::swap_right, Action::swap_down, Action::swap_up};
        press(swap.from, *std::ranges::find(swaps, drops::cell_of(swap.to), [&](Action action) {
                  return drops::cell_of(swap.from) + drops::step_of(action);
              }));
    }
};

// It shares no search with the solver: every pair of neighbours is swapped, and every ball is popped.
int longest_chain(const std::string& balls, int swaps) {
    const PackedField field(balls);
    int longest = 0;
    for (int slot = 0; slot < std::ssize(balls); ++slot) {
        if (const auto group = field.group_at(slot); drops::size_of(group) >= drops::smallest_pop) {
            longest = std::max(longest, PackedField(field).pop(group).waves);
        }
        for (const int other : {slot + 1, slot + drops::side}) {
            const bool round_the_corner = other == slot + 1 && other % drops::side == 0;
            if (swaps > 0 && other < std::ssize(balls) && !round_the_corner) {
                std::string next = balls;
                std::swap(next[slot], next[other]);
                longest = std::max(longest, longest_chain(next, swaps - 1));
            }
        }
    }
    return longest;
}

} // namespace

TEST_CASE("every chain puzzle is won under the real rules in its par, and no fewer swaps will do") {
    for (int number = 1; number <= drops::puzzle_count(Book::chains); ++number) {
        CAPTURE(number);
        const drops::Setup puzzle = drops::book_puzzle(number, Book::chains);
        CHECK(std::ssize(puzzle.balls) <= 3 * drops::side);
        CHECK(longest_chain(puzzle.balls, puzzle.swaps - 1) < puzzle.chain);

        const auto plan = engine::plan_chain(PackedField(puzzle.balls), puzzle.chain, puzzle.swaps).finish();
        REQUIRE(plan);
        ChainTry real(puzzle);
        for (const Swap swap : plan->swaps) {
            real.carry(swap);
        }
        real.press(drops::first_of(plan->pop), Action::pop);
        CHECK(real.game.swaps() == puzzle.swaps);
        CHECK(real.game.status() == Status::won);
    }
}

TEST_CASE("a chain puzzle refuses a swap too many, and is lost by a chain that is too short") {
    ChainTry real({.balls = "111222131", .swaps = 1, .chain = 2});
    real.carry({6, 7});
    real.carry({7, 6});
    CHECK(PackedField(real.game.slots()).digits() == "111222311");
    real.press(3, Action::pop);
    CHECK(real.game.status() == Status::over);
}

TEST_CASE("a plan for a chain carries the ball that is needed, and gives up at its limits") {
    CHECK(engine::plan_chain(PackedField("311231"), 1, 2).finish()->swaps ==
          std::vector<Swap>{{5, 4}, {4, 3}});
    CHECK(engine::plan_chain(PackedField("132113"), 1, 9).finish()->swaps ==
          std::vector<Swap>{{0, 1}, {1, 2}});
    CHECK(engine::plan_chain(PackedField("2111"), 1, 9).finish()->swaps.empty());
    CHECK_FALSE(engine::plan_chain(PackedField("311231"), 1, 1).finish());
    CHECK_FALSE(engine::plan_chain(PackedField("311231"), 2, 99, 1000).finish());
}
