#include "ochimono/play/puzzles.hpp"

#include "ochimono/drops/book.hpp"
#include "ochimono/engine/drops/generator.hpp"
#include "ochimono/os/dates.hpp"

namespace ochimono::play {
namespace {

using game::Puzzles;

Work<drops::Setup> puzzle_of(const game::Replay& replay) {
    const int number = puzzle_number(replay);
    if (replay.mode->puzzles == Puzzles::daily) {
        co_return co_await engine::daily_puzzle_in_slices(number);
    }
    co_return drops::book_puzzle(number, book_of(replay.mode->puzzles));
}

} // namespace

GameRequest new_puzzle(Puzzles source, int number) {
    const game::Mode& mode = *std::ranges::find(game::modes(), source, &game::Mode::puzzles);
    return {.replay = game::new_replay(mode, static_cast<std::uint32_t>(number)), .same_seed = true};
}

// Any seed names some puzzle.
int puzzle_number(const game::Replay& replay) {
    constexpr std::uint32_t days_to_year_10000 = 2'932'897;
    const int count = drops::puzzle_count(book_of(replay.mode->puzzles));
    return static_cast<int>(replay.mode->puzzles == Puzzles::daily
                                ? replay.seed % days_to_year_10000
                                : (std::int64_t{replay.seed} + count - 1) % count + 1);
}

Work<GameRequest> with_puzzle(GameRequest request, store::PuzzleProgress progress) {
    game::Replay& replay = request.replay;
    if (replay.mode->dealt_by_day) {
        replay.seed = request.same_seed || request.from_end ? replay.seed : os::today();
        request.same_seed = true;
    }
    if (replay.mode->puzzles == Puzzles::none) {
        co_return std::move(request);
    }
    if (request.from_end) {
        const drops::Setup genuine = co_await puzzle_of(replay);
        request.changed_puzzle = replay.setup.drops != genuine;
    } else if (replay.setup.drops.balls.empty()) {
        if (!request.same_seed) {
            replay.seed = replay.mode->puzzles == Puzzles::daily
                              ? os::today()
                              : progress.next_puzzle(book_of(replay.mode->puzzles));
        }
        replay.setup.drops = co_await puzzle_of(replay);
    }
    request.same_seed = true;
    co_return std::move(request);
}

bool daily_counts(int day, os::Moment moment) {
    const os::Moment start = std::chrono::sys_days(std::chrono::days(day));
    return moment >= start && moment < start + std::chrono::hours(25);
}

void note_review(store::PlayerFiles& files, const game::Replay& replay) {
    if (const int day = puzzle_number(replay);
        replay.mode->puzzles == Puzzles::daily && daily_counts(day, os::now())) {
        files.change_progress([day](store::PuzzleProgress& all) { all.note_daily_help(day); });
    }
}

PuzzleTries::PuzzleTries(store::PlayerFiles& files, const LiveGame& game, bool continued)
    : files_(files), game_(game), number_(puzzle_number(game.request().replay)),
      is_genuine_(!game.request().from_end || !game.request().changed_puzzle),
      try_noted_(continued && has_begun()) {}

void PuzzleTries::follow(const GameChanges& changes, os::Moment moment) {
    const bool trying = game_.phase() == LiveGame::Phase::running && has_begun();
    const bool has_news = !try_noted_ || help_noted_ != game_.session().replay().assisted;
    if (counts(moment) && (changes.ended || (trying && has_news))) {
        note(game_.match().status() == Status::won);
    }
    if (changes.ended || changes.left) { // What follows, by a retry or an undo, is another try.
        try_noted_ = help_noted_ = false;
    }
}

void PuzzleTries::note(bool solved) {
    const bool assisted = help_noted_ = game_.session().replay().assisted;
    const bool counted = std::exchange(try_noted_, true);
    if (is_daily()) {
        files_.change_progress([=, day = number_](store::PuzzleProgress& all) {
            all.note_daily_try(day, assisted, solved, counted);
        });
    } else if (solved) {
        files_.change_progress(
            [=, book = book_of(game_.mode().puzzles), number = number_](store::PuzzleProgress& all) {
                all.of(book).note_solved(number, assisted);
            });
    }
}

bool PuzzleTries::has_begun() const {
    return !game_.session().moves().empty() || game_.session().replay().assisted;
}

} // namespace ochimono::play
