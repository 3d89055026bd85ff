#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/bot/perfect_clear.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using namespace ochimono::engine;

namespace {

Position advised_position(const tetris::Rows& rows, std::string_view queue) {
    return {.board = Board(tetris::field_from(rows, Board::width, Board::height)),
            .queue = test::kinds(queue)};
}

} // namespace

TEST_CASE("advice plays out a ready 4-wide, and does not stack on its walls") {
    tetris::Rows rows(12, GENERATE("XXX....XXX", "XXXXXX...."));
    rows.back().replace(rows.back().find('.'), 3, "XXX");
    Position position = advised_position(rows, GENERATE("IJLTSZ", "TIJOLS", "LISZTJ"));
    const Choice best =
        advise(position, position.moves(), Aim::attack, 12'000, true).finish().choices.front();
    CAPTURE(rows.back(), tetris::letters_of(position.queue));
    CHECK(position.play(best.move).lines == 1);
    for (const Move& move : std::span(best.follow_up).first(2)) {
        CHECK(position.play(move).lines == 1);
    }
}

TEST_CASE("advice leaves out what gravity puts out of reach") {
    Position position = advised_position(tetris::Rows(8, "..X......."), "O");
    const auto behind_the_tower = [](const Move& move) { return move.placement.x == 0; };
    position.gravity = 5;
    CHECK(std::ranges::any_of(moves_in_reach(position), behind_the_tower));
    position.gravity = 20;
    CHECK(std::ranges::none_of(moves_in_reach(position), behind_the_tower));
    CHECK(moves_in_reach(position).size() == 6);
}

TEST_CASE("advice says which custom rules it cannot follow") {
    CHECK(blind_spot_in({.previews = 1, .hold = false, .backfire = 100}).empty());
    CHECK(blind_spot_in({.other_spins = tetris::OtherSpins::full, .surge = 4}).empty());
    CHECK_FALSE(blind_spot_in({.rise_every = 1000}).empty());
}

TEST_CASE("the chance of a perfect clear is over the pieces that the bag has left") {
    Position position = advised_position({"XXXXXXXX..", "XXXXXXXX.."}, "S");
    position.has_hold = position.can_hold = false;
    CHECK(count_perfect_clears(position, orders_from(0, 1), 2).finish().solved == 0);
    position.has_hold = position.can_hold = true;
    CHECK(count_perfect_clears(position, orders_from(0, 1), 2).finish().solved == 1);
    CHECK(orders_from(0b11, 3).size() == 14);

    position = advised_position(tetris::Rows(4, "XXXXXXXXX."), "S");
    position.bag = 1U << index_of(tetris::Kind::I) | 1U << index_of(tetris::Kind::O);
    CHECK(perfect_clear_percent(position).finish() == 50);
}
