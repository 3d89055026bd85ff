#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/bot/evaluation.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/engine/players/signature.hpp"
#include "ochimono/engine/players/solo.hpp"

#include "support/play.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using namespace ochimono::engine;
using tetris::Kind;
using tetris::Rows;

namespace {

constexpr int nodes = 2000;

Board board_of(const Rows& rows) {
    return Board(tetris::field_from(rows, Board::width, Board::height));
}

Position position_of(const Rows& rows, std::string_view queue) {
    return {.board = board_of(rows), .queue = test::kinds(queue)};
}

Move best(const Position& position, Aim aim = Aim::attack) {
    return think(position, aim, nodes).choices.front().move;
}

/// The clears of the best line.
std::vector<Clear> planned(Position position, Aim aim = Aim::attack, int budget = nodes) {
    const Choice choice = think(position, aim, budget).choices.front();
    std::vector<Clear> clears{position.play(choice.move)};
    for (const Move& move : choice.follow_up) {
        clears.push_back(position.play(move));
    }
    return clears;
}

SoloGame solo(std::string_view id, int pieces) {
    const game::Mode& mode = game::mode_named(id);
    return play_solo(mode, 1, pieces,
                     [&](const Position& position) { return best(position, mode.judged_for); });
}

} // namespace

TEST_CASE("the bot's signature is the pinned one") {
    // After a change that is meant, take the new figures from `ochimono bench signature`.
    const Signature signature = bot_signature();
    CHECK(signature.nodes == 202033);
    CHECK(signature.scores == 790129);
}

TEST_CASE("a position steps as the game does, and counts the bag correctly") {
    for (const char* id : {"zen", "sprint", "dig"}) {
        const game::Mode& mode = game::mode_named(id);
        std::optional<Position> expected;
        play_solo(mode, 3, 40, [&](const Position& seen) {
            if (expected) {
                CHECK((seen.board == expected->board || seen.rows_to_dig > expected->rows_to_dig));
                CHECK(seen.hold == expected->hold);
                CHECK(seen.streaks == expected->streaks);
                CHECK(seen.lines_left == expected->lines_left);
                CHECK(std::equal(expected->queue.begin(), expected->queue.end(), seen.queue.begin()));
                const Kind dealt = seen.queue[expected->queue.size()];
                CHECK((expected->bag == 0 || (expected->bag >> index_of(dealt) & 1) != 0));
            }
            const Move move = think(seen, mode.judged_for, 300).choices.front().move;
            expected = seen;
            expected->play(move);
            return move;
        });
    }
}

TEST_CASE("the bot ranks every legal move once, with legal plans, for any queue, hold and budget") {
    const std::string_view queue = "TSZILJOOJLIZSTTSZILJO";
    for (const std::size_t length : {1, 2, 6, 21}) {
        for (int variant = 0; variant < 8; ++variant) {
            Position position = position_of({"XX........", "X...XXXX.."}, queue.substr(0, length));
            position.hold = variant % 2 == 0 ? std::nullopt : std::optional(Kind::I);
            position.can_hold = variant % 4 < 2;
            position.bag = 1U << index_of(Kind::O);
            const int budget = variant < 4 ? 0 : nodes;
            const Thought thought = think(position, Aim::attack, budget);
            std::vector<Move> ranked;
            ranked.reserve(thought.choices.size());
            for (const Choice& choice : thought.choices) {
                ranked.push_back(choice.move);
            }
            CHECK(std::ranges::is_permutation(ranked, position.moves()));
            CHECK(std::ranges::is_sorted(thought.choices, std::greater{}, &Choice::score));
            CHECK(thought.nodes <= budget + 200);

            position.play(ranked.front());
            for (const Move& move : thought.choices.front().follow_up) {
                REQUIRE(std::ranges::count(position.moves(), move) == 1);
                position.play(move);
            }
        }
    }
}

TEST_CASE("the bot has no move when there is no piece, or no room for it") {
    CHECK(think({}, Aim::attack, nodes).choices.empty());
    CHECK(think(position_of(Rows(22, ".XXXXXXXXX"), "TS"), Aim::attack, nodes).choices.empty());
}

TEST_CASE("a long search comes in slices of about five hundred nodes") {
    auto work = think_in_slices(position_of({}, "TSZILJ"), Aim::score, 20'000);
    int slices = 1;
    while (!work.run_slice()) {
        ++slices;
    }
    const int nodes_a_slice = work.finish().nodes / slices;
    CHECK(nodes_a_slice >= 400);
    CHECK(nodes_a_slice <= 700);
}

TEST_CASE("the bot spins a T into its slot") {
    const Rows slot{"XX........", "X...XXXXXX", "XX.XXXXXXX"};
    CHECK(std::ranges::count(planned(position_of(slot, "TLSZOJ")), Clear{Spin::full, 2}) == 1);
}

TEST_CASE("the bot takes a perfect clear that needs the held piece too") {
    Position position = position_of({"XXXX.....X", "XXXX....XX", "XXXX...XXX", "XXXX....XX"}, "TILJSZ");
    position.hold = Kind::O;
    CHECK(std::ranges::count(planned(position, Aim::attack, 8000), true, &Clear::perfect) == 1);
}

TEST_CASE("the bot clears at once when the rows on the meter would bury it") {
    Position position = position_of(Rows(15, "XXXXXXXX.."), "OSZSZS");
    position.incoming = 8;
    CHECK(planned(position).front().lines == 2);
}

TEST_CASE("in Sprint the bot takes the last line rather than stack on") {
    Position position = position_of({"XXXXXXXXX.", "XXXXXXXXX."}, "JOSZLI");
    position.lines_left = 1;
    const Choice choice = think(position, Aim::sprint, nodes).choices.front();
    CHECK(choice.outcome == Status::won);
    CHECK(choice.follow_up.empty());
}

TEST_CASE("on a small budget the bot attacks, sprints and digs well through the real rules") {
    const SoloGame zen = solo("zen", 150);
    CHECK(zen.attack >= 100);
    CHECK(zen.spins >= 10);
    CHECK_FALSE(zen.topped_out);
    CHECK(solo("sprint", 200).pieces <= 103);
    const SoloGame dig = solo("dig", 200);
    CHECK(dig.pieces <= 95);
    CHECK(game::play_out(dig.replay).status() == Status::won);
}

TEST_CASE("slots are found for a double and a triple, either way round") {
    const auto lines_of = [](Rows rows) {
        const auto slot = find_slot(Skyline(board_of(rows)));
        for (std::string& row : rows) {
            std::ranges::reverse(row);
        }
        const auto mirrored = find_slot(Skyline(board_of(rows)));
        REQUIRE(slot.has_value() == mirrored.has_value());
        if (slot) {
            CHECK(slot->lines == mirrored->lines);
            CHECK(std::ranges::count(Placements(board_of(rows), Kind::T, tetris::Kicks::srs),
                                     mirrored->placement) == 1);
        }
        return slot ? slot->lines : -1;
    };
    CHECK(lines_of({"XX........", "X...XXXXXX", "XX.XXXXXXX"}) == 2);
    CHECK(lines_of({"XX........", "X...XXXXX.", "XX.XXXXXXX"}) == 1);
    CHECK(lines_of({"XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"}) == 3);
    CHECK(lines_of({"X...XXXXXX", "XX.XXXXXXX"}) == -1);
}

TEST_CASE("the evaluation sees what can be counted by eye on a board") {
    const SearchState state{.board = board_of({"XXX.......", "X.XXXX....", "XXXXX.....", "XXXXXXXXX."}),
                            .back_to_back = 1,
                            .incoming = 2};
    const auto amount_of = [&](int index) {
        Weights only{};
        only.at(index) = 1;
        int listed = 0;
        for (const Feature& feature : features_of(state, Aim::attack)) {
            listed += feature.index == index ? feature.amount : 0;
        }
        CHECK(evaluate(state, Aim::attack, only) == listed);
        return listed;
    };
    CHECK(amount_of(terms::height[0]) == 6);
    CHECK(amount_of(terms::height[1]) == 2);
    CHECK(amount_of(terms::centre_height[0]) == 5);
    CHECK(amount_of(terms::incoming.at()) == 2);
    CHECK(amount_of(terms::back_to_back.at()) == 1);
    CHECK(amount_of(terms::holes[0]) == 1); // under the overhang
    CHECK(amount_of(terms::holes[1]) == 0);
    CHECK(amount_of(terms::holes[2]) == 1); // sealed in
    CHECK(amount_of(terms::hole_rows[0]) == 2);
    CHECK(amount_of(terms::bumps[0]) == 3);
}
