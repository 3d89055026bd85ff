#pragma once

#include "ochimono/drops/book.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/play/live_game.hpp"
#include "ochimono/store/player_files.hpp"

namespace ochimono::play {

/// The book of a source that has one.
constexpr drops::Book book_of(game::Puzzles source) {
    return source == game::Puzzles::chains ? drops::Book::chains : drops::Book::pops;
}

/// Puzzle `number` of a book, or with `Puzzles::daily` that day's.
GameRequest new_puzzle(game::Puzzles source, int number);

/// The number of the puzzle, or the day, that a replay's seed names.
int puzzle_number(const game::Replay& replay);

/// Gives a request that has no balls those of its seed or, without `same_seed`, those of the next unsolved
/// puzzle or of today. Daily Tetris gets its day in the same way.
Work<GameRequest> with_puzzle(GameRequest request, store::PuzzleProgress progress);

/// Whether a daily that is played at this moment counts. It does on its own day, and for an hour after
/// midnight, so that a try can be finished.
bool daily_counts(int day, os::Moment moment);

/// A review shows a solution, so a daily that is still open remembers it as help, wherever it is opened.
void note_review(store::PlayerFiles& files, const game::Replay& replay);

/// The rules by which tries at one puzzle count towards its star, or towards its day. A try and its
/// help are noted as they happen, since a page that is reloaded gets no time to save.
class PuzzleTries {
  public:
    PuzzleTries(store::PlayerFiles& files, const LiveGame& game, bool continued);

    void follow(const GameChanges& changes, os::Moment moment);
    /// False for a field that was changed, or for another day's daily.
    [[nodiscard]] bool counts(os::Moment moment) const {
        return is_genuine_ && (!is_daily() || daily_counts(number_, moment));
    }

  private:
    void note(bool solved);
    [[nodiscard]] bool has_begun() const;
    [[nodiscard]] bool is_daily() const { return game_.mode().puzzles == game::Puzzles::daily; }

    store::PlayerFiles& files_;
    const LiveGame& game_;
    int number_;
    bool is_genuine_; // Its balls are those that its number names.
    bool try_noted_;  // One that is continued was noted when it began.
    bool help_noted_ = false;
};

} // namespace ochimono::play
