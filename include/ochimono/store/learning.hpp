#pragma once

#include "ochimono/tetris/setup.hpp"

#include <functional>
#include <map>
#include <set>

namespace ochimono::store {

/// What the player has done under Learn, as `learning.json` keeps it. Days count from 1 January 1970.
struct Learning {
    static constexpr std::size_t most_games = 10;
    static constexpr std::size_t most_puzzles = 50;

    struct Tries {
        int made = 0;
        int passed = 0;

        bool operator==(const Tries&) const = default;
    };

    /// A game that the engine has gone over.
    struct StudiedGame {
        std::string name{};                  ///< of its record. Names sort by the time at which games began.
        std::map<std::string, int> faults{}; ///< what each cost, by its key, in thousandths of a mistake

        bool operator==(const StudiedGame&) const = default;
    };

    /// A mistake that comes back.
    struct Puzzle {
        struct Answer {
            tetris::Kind kind{};
            tetris::Shape cells{};

            bool operator==(const Answer&) const = default;
        };

        std::string id{};      ///< the game and the move
        tetris::Setup setup{}; ///< its board, queue and hold
        std::vector<Answer> answers{};
        std::string fault{};
        int number = 0; ///< that goes with the fault
        int due = 0;
        int passes_owed = 1;

        bool operator==(const Puzzle&) const = default;
    };

    std::set<std::string> lessons{}; ///< passed
    std::map<std::string, Tries> openers{};
    std::vector<StudiedGame> games{}; ///< the latest, oldest first
    std::vector<Puzzle> puzzles{};    ///< oldest first

    /// The oldest games and puzzles make room. A game that is there already changes nothing.
    void add_game(const StudiedGame& game, const std::vector<Puzzle>& own_puzzles);

    /// A puzzle that is missed comes back the next day, and must then be passed twice, three days apart.
    void note_answer(const std::string& id, bool passed, int today);

    /// Takes in what was done on another machine.
    void join(const Learning& other);

    bool operator==(const Learning&) const = default;
};

using LearningChange = std::function<void(Learning&)>;

/// Empty if there is no file. Throws `BadInput`, naming the file, if it is damaged or from a newer version.
Learning load_learning(const std::string& path);

/// Makes the changes to the file as it is now. Throws as `load_learning` and `os::write_file` do.
void update_learning(const std::string& path, const std::vector<LearningChange>& changes);

} // namespace ochimono::store
