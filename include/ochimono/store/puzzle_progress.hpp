#pragma once

#include "ochimono/drops/book.hpp"
#include "ochimono/store/file_format.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace ochimono::store {

/// How well a puzzle has been solved, from worst to best.
enum class Mark : std::uint8_t { unsolved, assisted, unaided };

/// The solved puzzles of one book.
struct BookProgress {
    std::map<int, Mark> solved{};

    [[nodiscard]] Mark mark(int number) const;
    [[nodiscard]] int solved_count() const { return static_cast<int>(solved.size()); }
    /// A puzzle keeps its best mark.
    void note_solved(int number, bool assisted);
    void join(const BookProgress& other);

    bool operator==(const BookProgress&) const = default;
};

/// What the player has done in the puzzles, the dailies and the tutorial. Days count from 1 January 1970.
struct PuzzleProgress {
    struct Daily {
        int tries = 0; ///< Counted up to and including the first win.
        bool assisted = false;
        bool solved = false;

        bool operator==(const Daily&) const = default;
    };

    bool tutorial_seen = false;
    bool swap_seen = false; ///< Someone who saw an earlier tutorial has yet to meet the swap.
    BookProgress puzzles{};
    BookProgress chains{};
    std::map<std::string, Daily> dailies{}; ///< The key is the date.

    [[nodiscard]] const BookProgress& of(drops::Book book) const {
        return book == drops::Book::chains ? chains : puzzles;
    }
    [[nodiscard]] BookProgress& of(drops::Book book) {
        return book == drops::Book::chains ? chains : puzzles;
    }

    /// The first puzzle not yet solved, or 1 if all are solved.
    [[nodiscard]] int next_puzzle(drops::Book book) const;

    [[nodiscard]] Daily daily(int day) const;

    /// Once a day's puzzle is solved, its entry stays as it is. A `continued` try is not counted again.
    void note_daily_try(int day, bool assisted, bool solved, bool continued = false);
    void note_daily_help(int day);

    /// On any days. They need not follow one another, so a missed day costs nothing.
    [[nodiscard]] int dailies_solved() const;

    /// Takes in what was done on another machine. Each puzzle keeps its best result.
    void join(const PuzzleProgress& other);

    bool operator==(const PuzzleProgress&) const = default;
};

FileFormat<PuzzleProgress> progress_format();

} // namespace ochimono::store
