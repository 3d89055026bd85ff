#include "ochimono/core/text.hpp"
#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/engine/learn/course.hpp"
#include "ochimono/engine/review/review.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/game/sharing.hpp"
#include "support/testing.hpp"

#include <set>

using namespace ochimono;
using namespace ochimono::engine::learn;

namespace {

/// Through the real rules.
Attempt::State outcome_of(const Exercise& exercise, const game::Replay& replay) {
    game::Session session(replay);
    Events events;
    session.run_to(replay.end, events);
    Attempt attempt(exercise);
    for (const engine::Placement& placement : engine::learn::placements_in(events)) {
        attempt.place(placement);
    }
    return attempt.state();
}

game::Replay blind_drops(const Exercise& exercise) {
    game::Replay replay = exercise.start;
    for (int piece = 0; piece < exercise.pieces; ++piece) {
        replay.inputs.push_back({.tick = replay.end += 100, .action = Action::hard});
    }
    return replay;
}

std::vector<game::fumen::Page> page_of(const tetris::Rows& rows) {
    std::vector<game::fumen::Page> pages(1);
    pages[0].field = tetris::field_from(rows, game::fumen::width, game::fumen::height);
    return pages;
}

} // namespace

TEST_CASE("an opener from memory may be built on either side") {
    const engine::learn::Deal dealt = deal(engine::learn::openers().front(), 1).finish();
    REQUIRE(dealt.other_ways.size() >= 2);
    CHECK(dealt.other_ways.front().stages.front().pieces() !=
          dealt.other_ways.back().stages.front().pieces());
    CHECK(std::ranges::any_of(dealt.other_ways, [&](const engine::learn::Exercise& way) {
        engine::learn::Attempt attempt(way);
        for (const engine::Move& move : dealt.exercise.solution) {
            attempt.place(move.placement);
        }
        return attempt.state() == engine::learn::Attempt::State::passed;
    }));
}

TEST_CASE("every lesson is passed by its demonstration, and failed by blind drops") {
    std::set<std::string_view> ids;
    for (const Lesson& lesson : course()) {
        CAPTURE(lesson.id);
        const Exercise exercise = exercise_of(lesson);
        CHECK(outcome_of(exercise, exercise.demonstration()) == Attempt::State::passed);
        CHECK(outcome_of(exercise, blind_drops(exercise)) == Attempt::State::fell_short);
        CHECK(ids.insert(lesson.id).second);
    }
}

TEST_CASE("every fault of Tetris has a lesson of its own") {
    for (int number = 0; number <= static_cast<int>(engine::Fault::fits_queue_worse); ++number) {
        const auto fault = static_cast<engine::Fault>(number);
        CAPTURE(key_of(fault));
        CHECK(lesson_for(fault).id == lesson_id_of(fault));
    }
}

TEST_CASE("every opener is built from real bags, on both sides, and the review names it") {
    for (const Opener& opener : openers()) {
        CAPTURE(opener.id);
        std::set<bool> sides;
        for (std::uint32_t seed = 0; sides.size() < 2 && seed < 50'000; seed += 1000) {
            const Deal dealt = deal(opener, seed).finish();
            if (!sides.insert(dealt.mirrored).second) {
                continue;
            }
            const game::Replay shown = dealt.exercise.demonstration();
            CHECK(shown.setup.tetris.queue.empty());
            CHECK(outcome_of(dealt.exercise, shown) == Attempt::State::passed);
            CHECK(outcome_of(dealt.exercise, blind_drops(dealt.exercise)) == Attempt::State::off_outline);
            const engine::Review judged = engine::review(shown, {.effort = 10});
            CHECK(judged.moves.front().opener == opener.name);
        }
        CHECK(sides.size() == 2);
    }
}

TEST_CASE("an outline follows the rows that clear") {
    Outline outline = Outline::read({"TTT.......", "XXIIIIXXXX", "XTXXXXXXXX"});
    outline.remove_rows(0b10);
    CHECK(std::ranges::count(outline.pieces(),
                             OutlinePiece{tetris::Kind::T, {{{0, 1}, {1, 1}, {2, 1}, {1, 0}}}}) == 1);
    CHECK(mirrored({"Lj.SXO"}) == tetris::Rows{"OXZ.lJ"});
}

TEST_CASE("a fumen is an outline, by its colours or by its pages") {
    const Exercise coloured = deal(page_of({"OO........", "OOXXXXIIII"}), 1).finish().exercise;
    CHECK(coloured.pieces == 2);
    CHECK(outcome_of(coloured, coloured.demonstration()) == Attempt::State::passed);

    const Exercise tki = deal(openers().front(), 1).finish().exercise;
    const Exercise paged =
        deal(game::fumen::decode(game::fumen_of(tki.demonstration())), 1).finish().exercise;
    CHECK(paged.pieces == tki.pieces);
    CHECK(outcome_of(paged, paged.demonstration()) == Attempt::State::passed);

    CHECK_THROWS_AS(deal(page_of({"XXXX......"}), 1).finish(), BadInput);
    CHECK_THROWS_AS(deal(page_of({"III......."}), 1).finish(), BadInput);
    CHECK_THROWS_AS(deal(page_of({"XXXXXXXXX.", "IIIIXXXXXX"}), 1).finish(), BadInput);
}

TEST_CASE("a fumen is an outline as people draw them") {
    using tetris::Rows;
    // The shapes that some deals ask for, when the fumen has these boards.
    const auto dealt = [](const std::vector<Rows>& boards) {
        std::vector<game::fumen::Page> pages;
        pages.reserve(boards.size());
        for (const Rows& board : boards) {
            pages.push_back(page_of(board).front());
        }
        if (pages.size() == 3) {
            pages.back().piece =
                tetris::Piece{tetris::Kind::T, 0, {1, 1}, tetris::srs::shapes[index_of(tetris::Kind::T)][0]};
        }
        std::set<Rows> shapes;
        for (std::uint32_t seed = 1; seed <= 30; ++seed) {
            const Deal one = deal(pages, seed).finish();
            Field field = tetris::field_from(one.exercise.start.setup.tetris.board, engine::Board::width,
                                             engine::Board::height);
            for (const OutlinePiece& piece : one.exercise.stages.front().pieces()) {
                for (const Point cell : piece.cells) {
                    field.set(cell, cell_of(piece.kind));
                }
            }
            shapes.insert(one.mirrored ? mirrored(tetris::rows_of(field)) : tetris::rows_of(field));
        }
        return shapes;
    };
    const Rows shape{"OO........", "OO..IIII.."};
    const Rows grey{"XXXX...XXX"};
    const std::string gap = "..........";

    CHECK(dealt({shape, grey, grey}) == std::set{shape});
    CHECK(dealt({grey, shape}) == std::set{shape});
    CHECK(dealt({{"IIII......", gap, shape[0], shape[1]}}) == std::set{shape});
    CHECK(dealt({{"......IIII", shape[0], shape[1]}}) == std::set{shape});
    CHECK(dealt({{"..J.......", "JJJ......."}}) == std::set{Rows{"..L.......", "LLL......."}});
    const Rows variant{".T...ZZ...", "TTT...ZZ.."};
    CHECK(dealt({{variant[0], variant[1], gap, shape[0], shape[1]}}) == std::set{shape, variant});
}

TEST_CASE("the search for a way to build an outline is counted against a budget") {
    Exercise exercise = deal(openers().front(), 1).finish().exercise;
    int budget = 0;
    CHECK(exercise.solve(&budget));
    CHECK(budget <= -exercise.pieces);
}

TEST_CASE("a try says which of its goals are still unmet") {
    const Exercise exercise{.start = practice_game(1, {.board = {"XXX....XXX"}}),
                            .pieces = 2,
                            .target = {.lines = 1, .four_lines = 1, .no_holes = true}};
    Attempt attempt(exercise);
    attempt.place(*engine::Placement::covering(tetris::Kind::I, {{{3, 0}, {4, 0}, {5, 0}, {6, 0}}}));
    CHECK(attempt.unmet().lines == 0);
    CHECK(attempt.unmet().four_lines == 1);
    CHECK_FALSE(attempt.unmet().no_holes);
}
