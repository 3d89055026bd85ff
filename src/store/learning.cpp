#include "ochimono/store/learning.hpp"

#include <algorithm>

namespace ochimono::store {
namespace {

template <class Item>
void keep_last(std::vector<Item>& items, std::size_t most) {
    items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(std::min(items.size(), most)));
}

} // namespace

void Learning::add_game(const StudiedGame& game, const std::vector<Puzzle>& own_puzzles) {
    if (std::ranges::count(games, game.name, &StudiedGame::name) > 0) {
        return;
    }
    games.push_back(game);
    std::ranges::sort(games, {}, &StudiedGame::name);
    keep_last(games, most_games);
    for (const Puzzle& puzzle : own_puzzles) {
        if (std::ranges::count(puzzles, puzzle.id, &Puzzle::id) == 0) {
            puzzles.push_back(puzzle);
        }
    }
    keep_last(puzzles, most_puzzles);
}

void Learning::note_answer(const std::string& id, bool passed, int today) {
    if (const auto puzzle = std::ranges::find(puzzles, id, &Puzzle::id); puzzle != puzzles.end()) {
        puzzle->passes_owed = passed ? puzzle->passes_owed - 1 : 2;
        puzzle->due = today + (passed ? 3 : 1);
        if (puzzle->passes_owed == 0) {
            puzzles.erase(puzzle);
        }
    }
}

void Learning::join(const Learning& other) {
    lessons.insert(other.lessons.begin(), other.lessons.end());
    for (const auto& [id, tries] : other.openers) {
        openers[id] = std::ranges::max(openers[id], tries, {}, &Tries::made);
    }
    for (const StudiedGame& game : other.games) {
        add_game(game, other.puzzles);
    }
}

} // namespace ochimono::store
