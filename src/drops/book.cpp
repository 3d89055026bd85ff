#include "ochimono/drops/book.hpp"

namespace ochimono::drops {
namespace {

constexpr std::array<Lesson, puzzle_count / puzzles_a_lesson> lessons{{
    {"Groups", "Three or more alike that touch can be popped."},
    {"Closing gaps", "Pop what lies between, and the two sides meet."},
    {"Round the corner", "A ball that slides off the left comes back on the right, one row down."},
    {"Bursts", "A new group of five or more bursts by itself, for free."},
    {"Counting", "Pop three, and every later ball moves three places. What will it land on?"},
    {"Patience", "The largest group is not always the one to pop first."},
    {"From the top", "Balls before a pop never move. Use the top while the bottom stays put."},
    {"Setting up", "A quiet pop can line up a chain for the next one."},
    {"Sleeping groups", "Five that are already together do not burst. Add a ball, and they do."},
    {"Longer chains", "Every burst is a slide too. Follow it one wave at a time."},
    {"Chain on chain", "Where one chain ends, the next must be able to begin."},
    {"Avalanche", "Find the pop that brings the whole field down."},
}};

struct Entry {
    int par;
    std::string_view balls;
};

constexpr std::array<Entry, puzzle_count> entries{{
#include "book_entries.inc"
}};

} // namespace

Setup book_puzzle(int number) {
    const Entry& entry = entries.at(number - 1);
    return {.balls = std::string(entry.balls), .pops = entry.par};
}

const Lesson& lesson_of(int number) {
    return lessons.at((number - 1) / puzzles_a_lesson);
}

} // namespace ochimono::drops
