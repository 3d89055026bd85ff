#include "ochimono/engine/bot/adviser.hpp"
#include "ochimono/engine/bot/perfect_clear.hpp"
#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/engine/movegen/path.hpp"
#include "ochimono/tetris/randomisers.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <algorithm>
#include <set>

using namespace ochimono;
using namespace ochimono::engine;
using namespace ochimono::test;

namespace {

const Rows opener{"XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"};

std::vector<Move> find(const game::Match& match) {
    return find_perfect_clear(Position::of(*match.as<tetris::Modern>())).finish();
}

void place(game::Match& match, const Placement& placement) {
    const auto path = find_path(Board(match.well()->field), placement, tetris::Kicks::srs_plus);
    for (const Key key : path.value_or(Path{})) {
        play(match, key == Key::drop ? "+down 1200 -down" : word_of(action_of(key)));
    }
}

/// Whether the steps, played with keys, end in a perfect clear.
bool works(game::Match match, const std::vector<Move>& steps) {
    for (const Move& step : steps) {
        play(match, step.hold ? "hold" : "");
        place(match, step.placement);
    }
    return match.as<tetris::Modern>()->last_clear().perfect;
}

/// Tries everything, with no hold and no shortcuts.
bool can_fill(const Board& board, int rows, std::span<const tetris::Kind> order) {
    if (order.empty()) {
        return board.empty();
    }
    return std::ranges::any_of(
        Placements(board, order.front(), tetris::Kicks::srs_plus), [&](const Placement& p) {
            Board after = board;
            const int left = rows - after.place(p);
            return after.stack_height() <= left && can_fill(after, left, order.subspan(1));
        });
}

Position position_of(const game::Match& match) {
    return Position::of(*match.as<tetris::Modern>());
}

std::vector<Move> advice(os::Executor& executor, Adviser& adviser, const game::Match& match) {
    for (adviser.follow(position_of(match)); adviser.thinking(); executor.finish_all()) {
        adviser.follow(position_of(match));
    }
    return adviser.plan();
}

} // namespace

TEST_CASE("every perfect clear that is found works under the real rules") {
    int found = 0;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const game::Match match =
            test::match_of("zen", seed, {.tetris = {.board = opener, .hold = tetris::Kind::I}});
        if (const auto steps = find(match); !steps.empty()) {
            ++found;
            CHECK(works(match, steps));
        }
    }
    CHECK(found >= 10);
}

TEST_CASE("the finder agrees with trying every order that hold allows") {
    const Rows rows{"XXXXX....X", "XXXXX...XX", "XXXXXX..XX", "XXXXX...XX"};
    std::set<bool> answers;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const game::Match match = test::match_of("zen", seed, {.tetris = {.board = rows}});
        const auto& game = *match.as<tetris::Modern>();
        bool possible = false;
        for (unsigned swaps = 0; swaps < 8; ++swaps) {
            std::vector order{game.well().piece.kind, game.previews()[0], game.previews()[1],
                              game.previews()[2]};
            for (unsigned at = 0; at < 3; ++at) {
                std::swap(order[at], order[at + (swaps >> at & 1)]);
            }
            possible = possible || can_fill(Board(game.well().field), 4, std::span(order).first(3));
        }
        CHECK(find(match).empty() != possible);
        answers.insert(possible);
    }
    CHECK(answers.size() == 2);
}

TEST_CASE("the finder uses what the player has, and no more") {
    const Rows gap{"XXXXXX...."};
    CHECK(find(start("zen", gap, "IOOOOO")).size() == 1);
    SECTION("the hold, unless it has just been used") {
        auto match = start("zen", gap, "ISSSSSS");
        play(match, "hold");
        CHECK(find(match).empty());
        CHECK(works(start("zen", gap, "SISSSS"), find(start("zen", gap, "SISSSS"))));
    }
    SECTION("the piece in hold after the last preview") {
        const Rows rows{"XX........", "XX........", "XXXX......", "XXXX......"};
        const auto match = start("zen", rows, "OOOOOOS", {.hold = tetris::Kind::O});
        CHECK(find(match).size() == 7);
        CHECK(works(match, find(match)));
        CHECK(find(start("zen", rows, "OOOOOOO")).empty());
    }
    SECTION("four rows at most") {
        CHECK(find(start("zen", Rows(8, "XXXXXXXXX."), "II")).empty());
    }
}

TEST_CASE("full rows do not count against a perfect clear's four") {
    const std::string full(10, 'X');
    const std::string well = "XXXXXXXX..";
    for (const Rows& rows : {Rows{well, well, well, well, full, full}, Rows{well, well, well, full, well}}) {
        const auto match = start("zen", rows, "OOOOOO");
        const auto steps = find(match);
        REQUIRE(steps.size() == 2);
        CHECK(works(match, steps));
        CHECK(picture_of(Board(match.well()->field), steps).size() == 2);
    }
    CHECK(find(start("zen", {well, well, well, well, well, well, full}, "OOOOOO")).empty());
}

TEST_CASE("a long search for a perfect clear comes in slices") {
    auto search = find_perfect_clear({.queue = kinds("SZSZSZSZSZ")});
    CHECK_FALSE(search.run_slice());
    CHECK(find(start("zen", {}, "OOOOO")).size() == 5);
}

TEST_CASE("a perfect clear from an empty board takes few positions") {
    for (std::uint32_t seed = 1; seed <= 30; ++seed) {
        Position position;
        for (tetris::BagRandomiser bag(seed); position.queue.size() < 11;) {
            position.queue.push_back(bag.next());
        }
        std::int64_t tried = 0;
        const std::vector<Move> moves = find_perfect_clear(position, usual_perfect_rows, &tried).finish();
        REQUIRE_FALSE(moves.empty());
        CHECK(tried < 30'000);
        for (const Move& move : moves) {
            position.board.place(move.placement);
        }
        CHECK(position.board.empty());
    }
}

TEST_CASE("the picture of a perfect clear covers each gap once") {
    const auto match = start("zen", opener, "ITLJSZ", {.hold = tetris::Kind::I});
    std::set<Point> covered;
    for (const tetris::Shape& shape : picture_of(Board(match.well()->field), find(match))) {
        covered.insert(shape.begin(), shape.end());
    }
    CHECK(covered.size() == 16);
    CHECK(std::ranges::all_of(covered, [&](Point p) { return p.y < 4 && match.well()->field.is_free(p); }));
}

TEST_CASE("a perfect clear stays the same while the player keeps to it") {
    auto match = start("zen", opener, "STLJOZ", {.hold = tetris::Kind::I});
    os::Executor executor;
    Adviser adviser(executor, Aim::score);
    adviser.ask(Adviser::Question::perfect_clear, position_of(match));
    const auto plan = advice(executor, adviser, match);
    REQUIRE(plan.size() == 4);
    for (const Move& move : plan) {
        play(match, move.hold ? "hold" : "");
        adviser.follow(position_of(match));
        REQUIRE_FALSE(adviser.thinking());
        CHECK(adviser.plan().front() == Move{move.placement});
        place(match, move.placement);
        adviser.follow(position_of(match));
    }
    CHECK(match.as<tetris::Modern>()->last_clear().perfect);
    CHECK(adviser.question() == Adviser::Question::perfect_clear);
}

TEST_CASE("a hint is renewed after a hold and lapses with its piece") {
    auto match = start("zen", Rows(4, "XXXXXXXXX."), "ISSSSS");
    os::Executor executor;
    Adviser adviser(executor, Aim::score);
    adviser.ask(Adviser::Question::best_move, position_of(match));
    CHECK(advice(executor, adviser, match).at(0).placement.cells().front() == Point{9, 3});
    play(match, "hold");
    CHECK(advice(executor, adviser, match).at(0).placement.kind == tetris::Kind::S);
    play(match, "hard");
    CHECK(advice(executor, adviser, match).empty());
    CHECK(adviser.question() == Adviser::Question::none);
}

TEST_CASE("the finder empties a narrow well") {
    const auto match = start("zen", {}, "OOOIT", {.custom = tetris::Variation{.columns = 6}});
    const std::vector<Move> steps = find(match);
    CHECK(steps.size() == 3);
    CHECK(works(match, steps));
}
