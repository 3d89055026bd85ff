#include "ochimono/store/puzzle_progress.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/drops/book.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/os/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace ochimono::store {
namespace {

using drops::Book;
using game::JsonPlace;

constexpr int progress_version = 1;
constexpr std::size_t largest_progress = std::size_t{8} << 20;
constexpr int most_tries = 1'000'000;
constexpr std::array book_keys{std::pair{Book::pops, "puzzles"}, std::pair{Book::chains, "chains"}};

void read_book(const JsonPlace& list, Book book, PuzzleProgress& progress) {
    for (std::size_t index = 0; index < list.list_size(); ++index) {
        const JsonPlace entry = list.at(index);
        progress.of(book).note_solved(entry.at("number").small_number(1, drops::puzzle_count(book)),
                                      entry.at("assisted").flag());
    }
}

void read_dailies(const JsonPlace& list, PuzzleProgress& progress) {
    for (std::size_t index = 0; index < list.list_size(); ++index) {
        const JsonPlace entry = list.at(index);
        progress.dailies[entry.at("date").text()] = {entry.at("tries").small_number(0, most_tries),
                                                     entry.at("assisted").flag(), entry.at("solved").flag()};
    }
}

PuzzleProgress parse_progress(std::string_view text) {
    const nlohmann::json document = game::parse_json(text);
    const JsonPlace top(document);
    top.at("format").version(progress_version);

    PuzzleProgress progress;
    if (const auto seen = top.find("swap_seen")) {
        progress.swap_seen = seen->flag();
    }
    if (const auto seen = top.find("tutorial_seen")) {
        progress.tutorial_seen = seen->flag();
    }
    for (const auto& [book, key] : book_keys) {
        if (const auto list = top.find(key)) {
            read_book(*list, book, progress);
        }
    }
    if (const auto list = top.find("dailies")) {
        read_dailies(*list, progress);
    }
    return progress;
}

std::string write_progress(const PuzzleProgress& progress, std::string_view /*old_text*/) {
    nlohmann::json document{{"format", progress_version},
                            {"tutorial_seen", progress.tutorial_seen},
                            {"swap_seen", progress.swap_seen}};
    for (const auto& [book, key] : book_keys) {
        for (const auto& [number, mark] : progress.of(book).solved) {
            document[key].push_back({{"number", number}, {"assisted", mark == Mark::assisted}});
        }
    }
    for (const auto& [date, daily] : progress.dailies) {
        document["dailies"].push_back(
            {{"date", date}, {"tries", daily.tries}, {"assisted", daily.assisted}, {"solved", daily.solved}});
    }
    return document.dump(2) + "\n";
}

} // namespace

Mark BookProgress::mark(int number) const {
    const auto found = solved.find(number);
    return found == solved.end() ? Mark::unsolved : found->second;
}

void BookProgress::note_solved(int number, bool assisted) {
    const Mark best = std::max(mark(number), assisted ? Mark::assisted : Mark::unaided);
    solved[number] = best;
}

void BookProgress::join(const BookProgress& other) {
    for (const auto& [number, best] : other.solved) {
        note_solved(number, best == Mark::assisted);
    }
}

int PuzzleProgress::next_puzzle(Book book) const {
    for (int number = 1; number <= drops::puzzle_count(book); ++number) {
        if (of(book).mark(number) == Mark::unsolved) {
            return number;
        }
    }
    return 1;
}

PuzzleProgress::Daily PuzzleProgress::daily(int day) const {
    const auto found = dailies.find(os::date_of_day(day));
    return found == dailies.end() ? Daily{} : found->second;
}

void PuzzleProgress::note_daily_try(int day, bool assisted, bool solved, bool continued) {
    if (Daily& entry = dailies[os::date_of_day(day)]; !entry.solved) {
        entry = {std::clamp(entry.tries + (continued ? 0 : 1), 1, most_tries), entry.assisted || assisted,
                 solved};
    }
}

void PuzzleProgress::note_daily_help(int day) {
    Daily& entry = dailies[os::date_of_day(day)];
    entry.assisted |= !entry.solved;
}

int PuzzleProgress::dailies_solved() const {
    return static_cast<int>(
        std::ranges::count_if(dailies, [](const auto& day) { return day.second.solved; }));
}

void PuzzleProgress::join(const PuzzleProgress& other) {
    tutorial_seen = tutorial_seen || other.tutorial_seen;
    swap_seen = swap_seen || other.swap_seen;
    puzzles.join(other.puzzles);
    chains.join(other.chains);
    const auto merit = [](const Daily& day) { return std::tuple(day.solved, !day.assisted, -day.tries); };
    for (const auto& [date, theirs] : other.dailies) {
        Daily& ours = dailies[date];
        ours = ours.solved || theirs.solved
                   ? std::ranges::max(ours, theirs, {}, merit)
                   : Daily{std::max(ours.tries, theirs.tries), ours.assisted || theirs.assisted};
    }
}

FileFormat<PuzzleProgress> progress_format() {
    return {"puzzles.json", parse_progress, write_progress, &PuzzleProgress::join, largest_progress};
}

} // namespace ochimono::store
