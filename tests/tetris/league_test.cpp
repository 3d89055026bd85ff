#include "ochimono/game/variations.hpp"
#include "ochimono/tetris/srs.hpp"
#include "support/testing.hpp"
#include "support/watch.hpp"

using namespace ochimono;
using namespace ochimono::test;
using namespace ochimono::tetris;

namespace {

game::Match in_league(const Rows& rows, std::string_view queue,
                      const Variation& rules = game::league_rules()) {
    return start("custom", rows, queue, {.custom = rules}, {.handling = {.sdf = 0}});
}

constexpr auto i_down_the_right = "cw right right right right hard ";

} // namespace

TEST_CASE("league: a chain of four or more is sent when it breaks") {
    const ClearRules rules = game::league_rules().clear_rules();
    const auto [chain, surge] = GENERATE(std::pair(3, 0), std::pair(4, 4), std::pair(9, 9));
    Streaks streaks{.difficult = chain + 1};
    CHECK(Streaks(streaks).count(Spin::none, 2, false).surge == 0);
    CHECK(streaks.count(Spin::none, 0, false, rules).surge == 0);
    CHECK(attack_for(Streaks(streaks).count(Spin::none, 4, false, rules), rules) == 4 + 1);
    CHECK(attack_for(streaks.count(Spin::none, 2, false, rules), rules) == 1 + surge);
    CHECK(streaks.difficult == 0);
}

TEST_CASE("league: a perfect clear sends five, and keeps the chain") {
    const ClearRules rules = game::league_rules().clear_rules();
    Streaks streaks{.difficult = 5};
    CHECK(attack_for(streaks.count(Spin::none, 2, true, rules), rules) == 1 + 1 + 5);
    CHECK(streaks.difficult == 6);
}

TEST_CASE("league: only a hard clear of garbage earns the bonus") {
    const auto [row, count, attack, cleared] = GENERATE(table<std::string, int, int, int>(
        {{"XXXXXXXXX.", 4, 4 + 1, 4}, {"LLLLLLLLL.", 4, 4, 0}, {"XXXXXXXXX.", 3, 2, 3}}));
    auto game = in_league(stack(count, row, {"L........."}), "IO");
    play(game, i_down_the_right);
    CHECK(game.as<Modern>()->attack() == attack);
    CHECK(game::measure(game, game::Figure::garbage_cleared)->value == cleared);
    CHECK(game::measure(game, game::Figure::attack_a_piece)->value == 100 * attack);
}

TEST_CASE("league: a stuck T with two corners is a mini only with the plus") {
    Field closed = field_from({".X........", //
                               "X.........", //
                               "X..X......", //
                               "X........."},
                              srs::width, srs::height);
    const Piece t = make_piece(srs::shapes, Kind::T, {0, 0}, 1);
    CHECK(srs::spin_after_turn(closed, t, Turn::cw, 0, OtherSpins::mini) == Spin::none);
    CHECK(srs::spin_after_turn(closed, t, Turn::cw, 0, OtherSpins::mini_plus) == Spin::mini);
    CHECK(srs::spin_after_turn(closed, t, Turn::cw, 0, OtherSpins::full_plus) == Spin::mini);
    closed.set({1, 3}, empty_cell);
    CHECK(srs::spin_after_turn(closed, t, Turn::cw, 0, OtherSpins::mini_plus) == Spin::none);
}
