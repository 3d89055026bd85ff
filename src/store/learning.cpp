#include "ochimono/store/learning.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ochimono::store {
namespace {

template <class Item>
void keep_last(std::vector<Item>& items, std::size_t most) {
    items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(std::min(items.size(), most)));
}

// Elo's curve, in thousandths, for one who is so far above the other.
int chance_of_passing(int lead) {
    constexpr std::array table{500, 640, 760, 849, 909, 947, 969, 983, 990};
    constexpr int step = 100;
    const int gap = std::min(std::abs(lead), step * static_cast<int>(table.size() - 1) - 1);
    const int chance = table[gap / step] + (table[gap / step + 1] - table[gap / step]) * (gap % step) / step;
    return lead >= 0 ? chance : 1000 - chance;
}

} // namespace

void Learning::Rating::note_answer(int drill_points, bool passed) {
    const int most = std::max(200 - 10 * std::min(answers, 20), 40);
    const int chance = chance_of_passing(points - drill_points);
    const int change = std::max(most * (passed ? 1000 - chance : chance) / 1000, 1);
    points = std::clamp(points + (passed ? change : -change), lowest, highest);
    ++answers;
}

void Learning::add_game(const StudiedGame& game) {
    if (std::ranges::count(games, game.name, &StudiedGame::name) == 0) {
        games.push_back(game);
        std::ranges::sort(games, &StudiedGame::is_before);
        keep_last(games, most_games);
    }
}

void Learning::add_puzzle(const Puzzle& puzzle) {
    if (!solved.contains(puzzle.id) && std::ranges::count(puzzles, puzzle.id, &Puzzle::id) == 0) {
        const std::size_t room = std::max(puzzles.size(), most_puzzles); // A merge may have brought more.
        puzzles.push_back(puzzle);
        keep_last(puzzles, room);
    }
}

void Learning::retire_puzzle(const std::string& id) {
    solved.insert(id);
    std::erase_if(puzzles, [this](const Puzzle& puzzle) { return solved.contains(puzzle.id); });
}

void Learning::note_answer(const std::string& id, bool passed, int today) {
    if (const auto puzzle = std::ranges::find(puzzles, id, &Puzzle::id); puzzle != puzzles.end()) {
        puzzle->passes_owed = passed ? puzzle->passes_owed - 1 : 2;
        puzzle->due = today + (passed ? 3 : 1);
        if (puzzle->passes_owed == 0) {
            retire_puzzle(id);
        }
    }
}

void Learning::join(const Learning& other) {
    lessons.insert(other.lessons.begin(), other.lessons.end());
    for (const auto& [id, tries] : other.openers) {
        Tries& own = openers[id];
        own = {std::max(own.made, tries.made), std::max(own.passed, tries.passed),
               own.best == 0 || tries.best == 0 ? own.best + tries.best : std::min(own.best, tries.best)};
    }
    for (const auto& [kind, rating] : other.ratings) { // The one that rests on more answers is kept.
        Rating& own = ratings.try_emplace(kind, rating).first->second;
        own = std::max(own, rating);
    }
    for (const StudiedGame& game : other.games) {
        if (const auto own = std::ranges::find(games, game.name, &StudiedGame::name); own == games.end()) {
            games.push_back(game);
        } else {
            own->date = std::max(own->date, game.date);
        }
    }
    std::ranges::sort(games, &StudiedGame::is_before);
    keep_last(games, most_games);

    for (const Puzzle& puzzle : other.puzzles) {
        if (const auto own = std::ranges::find(puzzles, puzzle.id, &Puzzle::id); own == puzzles.end()) {
            puzzles.push_back(puzzle);
        } else if (puzzle.due > own->due) { // Each answer puts it off, so that side has come further.
            *own = puzzle;
        }
    }
    solved.insert(other.solved.begin(), other.solved.end());
    std::erase_if(puzzles, [this](const Puzzle& puzzle) { return solved.contains(puzzle.id); });
}

} // namespace ochimono::store
