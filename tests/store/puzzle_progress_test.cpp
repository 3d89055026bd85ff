#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/puzzle_progress.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

#include <thread>

using namespace ochimono;
using store::Mark;
using store::PuzzleProgress;

TEST_CASE("a puzzle keeps its best mark") {
    PuzzleProgress progress;
    progress.puzzles.note_solved(1, true);
    CHECK(progress.puzzles.mark(1) == Mark::assisted);
    progress.puzzles.note_solved(1, false);
    progress.puzzles.note_solved(1, true);
    progress.puzzles.note_solved(3, false);
    CHECK(progress.puzzles.mark(1) == Mark::unaided);
    CHECK(progress.puzzles.solved_count() == 2);
    CHECK(progress.next_puzzle(drops::Book::pops) == 2);
    CHECK(progress.next_puzzle(drops::Book::chains) == 1);
}

TEST_CASE("every solved daily counts once, whatever days are missed") {
    constexpr int new_year = 20'819;
    PuzzleProgress progress;
    progress.note_daily_try(new_year - 2, false, false);
    progress.note_daily_try(new_year - 1, false, true);
    progress.note_daily_try(new_year, true, false);
    CHECK(progress.dailies_solved() == 1);
    progress.note_daily_try(new_year, false, true);
    progress.note_daily_try(new_year, false, false);
    CHECK(progress.dailies_solved() == 2);
    progress.note_daily_try(new_year + 9, false, true);
    CHECK(progress.dailies_solved() == 3);
    CHECK(progress.daily(new_year) == PuzzleProgress::Daily{2, true, true});
}

TEST_CASE("puzzle progress comes back from its file") {
    const test::ScratchFolder folder;
    const std::string path = folder / "new/puzzles.json";
    CHECK(store::progress_format().load(path) == PuzzleProgress{});
    PuzzleProgress saved;
    store::progress_format().update(path, [&](PuzzleProgress& progress) {
        progress.tutorial_seen = true;
        progress.puzzles.note_solved(60, true);
        progress.chains.note_solved(20, false);
        progress.note_daily_try(20'000, false, true);
        saved = progress;
    });
    CHECK(saved.puzzles.mark(60) == Mark::assisted);
    CHECK(store::progress_format().load(path) == saved);
}

TEST_CASE("a damaged or newer file of puzzle progress is refused and left alone") {
    const test::ScratchFolder folder;
    const std::string path = folder / "puzzles.json";
    for (const char* text :
         {"", R"({"format": 1, "puz)", R"({"format": 2})", R"({"format": 1, "puzzles": [7]})",
          R"({"format": 1, "chains": [{"number": 21, "assisted": false}]})"}) {
        os::write_file(path, text);
        CHECK_THROWS_AS(store::progress_format().update(path, [](PuzzleProgress&) {}), BadInput);
        CHECK(os::read_file(path, 100) == text);
    }
}

TEST_CASE("two writers of puzzle progress lose nothing") {
    const test::ScratchFolder folder;
    const std::string path = folder / "puzzles.json";
    const auto solve_from = [&](int first) {
        for (int number = first; number <= 20; number += 2) {
            store::progress_format().update(
                path, [&](PuzzleProgress& progress) { progress.puzzles.note_solved(number, false); });
        }
    };
    std::thread other(solve_from, 1);
    solve_from(2);
    other.join();
    CHECK(store::progress_format().load(path).puzzles.solved_count() == 20);
}
