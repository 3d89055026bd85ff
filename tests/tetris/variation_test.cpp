#include "support/testing.hpp"
#include "support/watch.hpp"

#include <algorithm>
#include <cmath>

using namespace ochimono;
using namespace ochimono::test;
using namespace ochimono::tetris;

namespace {

game::Match varied(const Variation& rules, const Rows& rows, std::string_view queue) {
    return start("custom", rows, queue, {.custom = rules}, {.handling = {.sdf = 0}});
}

constexpr auto upright_to_the_right = "cw right right right right hard ";

} // namespace

TEST_CASE("a custom game has its own gravity and lock delay") {
    auto floating = varied({.gravity = 0, .lock_delay = 0}, {}, "O");
    const Point entry = corner(floating);
    play(floating, "5000");
    CHECK(corner(floating) == entry);
    play(floating, "down 5000");
    CHECK(floating.well()->pieces == 0);

    auto heavy = varied({.gravity = 20, .lock_delay = 100}, {}, "O");
    play(heavy, "50");
    CHECK(corner(heavy).y == 0);
    CHECK(heavy.well()->pieces == 0);
    play(heavy, "80");
    CHECK(heavy.well()->pieces == 1);
}

TEST_CASE("a custom game can hide previews and take the hold away") {
    auto game = varied({.previews = 1, .hold = false}, {}, "TOJ");
    play(game, "hold hard hold");
    CHECK(letters_of(game.as<Modern>()->previews()) == "J");
    CHECK_FALSE(game.as<Modern>()->hold());
}

TEST_CASE("a custom game deals as the rule set that it borrows from") {
    const auto [dealing, mode] =
        GENERATE(std::pair(Dealing::bag, "sprint"), std::pair(Dealing::two_rolls, "classic"),
                 std::pair(Dealing::history, "master"), std::pair(Dealing::uniform, "emperor"));
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        CHECK(match_of("custom", seed, {.tetris = {.custom = Variation{.dealing = dealing}}})
                  .well()
                  ->piece.kind == match_of(mode, seed, {}).well()->piece.kind);
    }
}

TEST_CASE("another piece spins only if the rules allow it and it is stuck") {
    const auto [rule, spin] =
        GENERATE(std::pair(OtherSpins::none, Spin::none), std::pair(OtherSpins::mini, Spin::mini),
                 std::pair(OtherSpins::full, Spin::full));
    auto game = varied({.other_spins = rule}, {"XXXX..XXXX", "XXX..XXXXX", "X.XXXXXXXX"}, "SS");
    play(game, "cw left down cw hard");
    CHECK(game.as<Modern>()->last_clear() == Clear{.spin = spin, .lines = 2});
    play(game, "down cw hard");
    CHECK(game.as<Modern>()->last_clear().spin == Spin::none);
}

TEST_CASE("the multiplier table is its formula, in whole numbers") {
    CHECK(attack_for({.lines = 4, .combo = 4}, {.table = AttackTable::multiplier}) == 8);
    CHECK(attack_for({.lines = 1, .combo = 6}, {.table = AttackTable::multiplier}) == 2);
    CHECK(attack_for({.spin = Spin::full, .lines = 2, .back_to_back = 3},
                     {.table = AttackTable::multiplier}) == 6);

    int differences = 0;
    for (const auto& [lines, spin, base] : {std::tuple(1, Spin::mini, 0),
                                            {2, Spin::none, 1},
                                            {1, Spin::full, 2},
                                            {4, Spin::none, 4},
                                            {3, Spin::full, 6}}) {
        for (int chain = 0; chain <= 200; ++chain) {
            const double level = 1 + std::log1p(0.8 * chain);
            const double bonus = chain <= 1 ? chain : std::floor(level) + (1 + std::fmod(level, 1)) / 3;
            for (int combo = 0; combo <= 50; ++combo) {
                const double rows = std::max((base + bonus) * (1 + combo / 4.0), std::log1p(1.25 * combo));
                differences += attack_for({spin, lines, combo, chain}, {.table = AttackTable::multiplier}) !=
                                       static_cast<int>(rows)
                                   ? 1
                                   : 0;
            }
        }
    }
    CHECK(differences == 0);
}

TEST_CASE("Survival's floor rises ever sooner, and carries a resting piece up") {
    auto game = start("survival", {}, "O");
    CHECK(ticks_with(game, Event::Kind::garbage_rose, 9000) == Times{3000, 5970, 8910});

    auto resting = varied({.lock_delay = 0, .rise_every = 1000}, {}, "O");
    play(resting, "down @3000");
    CHECK(corner(resting).y == 3);
    CHECK(resting.status() == Status::playing);
}

TEST_CASE("backfire returns an attack, with one hole unless it is messy") {
    const bool messy = GENERATE(false, true);
    auto game = varied({.backfire = 200, .messy = messy}, stack(4, "XXXXXXXXX.", {"X........."}), "IO");
    play(game, upright_to_the_right);
    CHECK(game.as<Modern>()->garbage().waiting() == 8);
    play(game, "600 hard");
    const Rows rows = board(game);
    CHECK((std::count(rows.end() - 8, rows.end(), rows.back()) == 8) != messy);
}

TEST_CASE("Sprint and Dig end at their own lengths") {
    auto sprint = start("sprint", stack(4, "XXXXXXXXX."), "I", {.lines = 4});
    play(sprint, upright_to_the_right);
    CHECK(sprint.status() == Status::won);
    CHECK(board(start("dig", {}, "I", {.lines = 3})).size() == 3);
}

TEST_CASE("keys, clears, the back-to-back chain and the splits are counted") {
    using enum game::Figure;
    auto game = start("sprint", stack(12, "XXXXXXXXX."), "III");
    play(game, repeated(3, upright_to_the_right));
    const auto figure = [&](game::Figure wanted) { return game::measure(game, wanted)->value; };
    CHECK(figure(keys_a_piece) == 600);
    CHECK(figure(quads) == 3);
    CHECK(figure(singles) == 0);
    CHECK(figure(back_to_back) == 2);
    CHECK(figure(best_back_to_back) == 2);
    CHECK(figure(perfect_clears) == 1);
    CHECK(game.as<Modern>()->tally().splits == Times{17});
}
