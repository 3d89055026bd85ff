#include "ochimono/tetris/finesse.hpp"
#include "ochimono/tetris/srs.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <algorithm>

using namespace ochimono;
using namespace ochimono::test;
using namespace ochimono::tetris;

namespace {

/// The piece on the floor, in each column from the left.
std::vector<Piece> placements(Kind kind, int rotation) {
    const Field field(srs::width, srs::height);
    std::vector<Piece> found;
    for (int x = -2; x < srs::width; ++x) {
        if (const Piece piece = make_piece(srs::shapes, kind, {x, 10}, rotation); fits(field, piece)) {
            found.push_back(dropped(field, piece));
        }
    }
    return found;
}

std::string presses(Kind kind, bool with_half_turn) {
    std::string counts;
    for (int rotation = 0; rotation < 4; ++rotation) {
        counts += rotation > 0 ? " " : "";
        for (const Piece& piece : placements(kind, rotation)) {
            counts += std::to_string(shortest_keys(piece, with_half_turn).size());
        }
    }
    return counts;
}

const Finesse& finesse_of(const game::Match& match) {
    return match.as<Modern>()->finesse();
}

int faults(std::string_view queue, std::string_view script, const Rows& rows = {}) {
    auto game = start("zen", rows, queue);
    play(game, script);
    return finesse_of(game).faults();
}

} // namespace

TEST_CASE("the shortest keys agree with the table that players learn") {
    for (const Kind kind : kinds("JLT")) {
        CHECK(presses(kind, false) == "12101221 223212332 34323443 232123322");
        CHECK(presses(kind, true) == "12101221 223212332 23212332 232123322");
    }
    for (const bool half : {false, true}) {
        CHECK(presses(Kind::S, half) == "12101221 222112322 12101221 222112322");
        CHECK(presses(Kind::Z, half) == presses(Kind::S, half));
        CHECK(presses(Kind::I, half) == "1210121 2222112222 1210121 2222112222");
        CHECK(presses(Kind::O, half) == "122101221 122101221 122101221 122101221");
    }
}

TEST_CASE("the shortest keys put every piece where they say, under both kick tables") {
    const auto kicks = GENERATE(Kicks::srs, Kicks::srs_plus);
    for (const Kind kind : all_kinds) {
        for (int rotation = 0; rotation < 4; ++rotation) {
            for (const Piece& target : placements(kind, rotation)) {
                auto game = start("finesse", {}, std::string(1, letter_of(kind)), {.kicks = kicks});
                for (const Stroke stroke : shortest_keys(target, kicks == Kicks::srs_plus)) {
                    const std::string word(word_of(stroke.action));
                    play(game, stroke.to_wall ? "+" + word : word);
                    play(game, stroke.to_wall ? "400 -" + word : "");
                }
                play(game, "hard");
                CHECK(std::ranges::none_of(target.cells(),
                                           [&](Point p) { return game.well()->field.is_free(p); }));
            }
        }
    }
}

TEST_CASE("finesse is the share of pieces placed with no wasted press") {
    auto game = start("sprint", {}, "OOOO");
    CHECK(game::measure(game, game::Figure::finesse)->value == 100);
    play(game, "left left left left hard +right 400 -right hard hard left hard");
    CHECK(game::measure(game, game::Figure::finesse)->value == 75);
    CHECK(game::measure(game, game::Figure::finesse_faults)->value == 1);
}

TEST_CASE("finesse forgives what it cannot judge") {
    CHECK(faults("TT", "left right hard") == 1);
    SECTION("presses before a hold") {
        CHECK(faults("TT", "left right hold hard") == 0);
    }
    SECTION("a tuck") {
        CHECK(faults("O", "left right +down 2000 -down left left hard",
                     {"XXXX......", "..........", ".........."}) == 0);
    }
    SECTION("two quarter turns, until the player has used the half turn") {
        CHECK(faults("TT", "cw cw hard") == 0);
        CHECK(faults("TT", "flip hard cw cw hard") == 1);
    }
}

TEST_CASE("the drill sends a wasteful piece back and remembers where it went") {
    auto game = start("finesse", {}, "OT");
    play(game, "left left left left hard");
    CHECK(board(game).empty());
    CHECK(game.well()->piece.kind == Kind::O);
    const auto waste = finesse_of(game).waste().value_or(Finesse::Waste{});
    CHECK(waste.presses == 4);
    CHECK(std::ranges::equal(finesse_of(game).keys_for(waste.piece), std::array{Stroke{Action::left, true}}));

    play(game, "+left 400 -left hard finish");
    CHECK(board(game) == Rows{"OO........", "OO........"});
    CHECK_FALSE(finesse_of(game).waste());
    CHECK(game.status() == Status::playing);
}
