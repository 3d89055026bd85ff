#pragma once

#include "ochimono/store/file_format.hpp"
#include "ochimono/tetris/setup.hpp"

#include <map>
#include <set>
#include <tuple>

namespace ochimono::store {

/// What the player has done under Train, as `learning.json` keeps it. Days count from 1 January 1970.
struct Learning {
    static constexpr std::size_t most_games = 10;
    static constexpr std::size_t most_puzzles = 50;

    struct Tries {
        int made = 0;
        int passed = 0;
        int best = 0; ///< The shortest time from memory, in ms, or 0 for none.

        bool operator==(const Tries&) const = default;
    };

    /// The player's Elo rating in one kind of drill.
    struct Rating {
        static constexpr int lowest = 400;
        static constexpr int highest = 3000;

        int answers = 0;
        int points = 800;

        /// The first answers move it most.
        void note_answer(int drill_points, bool passed);

        auto operator<=>(const Rating&) const = default;
    };

    /// A game that the engine has gone over.
    struct StudiedGame {
        std::string name{};                  ///< of its record
        std::map<std::string, int> faults{}; ///< what each cost, by its key, in thousandths of a mistake
        std::string date{}; ///< of its record. Early files have none, and such a game counts as the oldest.

        [[nodiscard]] bool is_before(const StudiedGame& other) const {
            return std::tie(date, name) < std::tie(other.date, other.name);
        }
        bool operator==(const StudiedGame&) const = default;
    };

    /// A mistake that comes back as a drill.
    struct Puzzle {
        struct Answer {
            tetris::Kind kind{};
            tetris::Shape cells{};

            bool operator==(const Answer&) const = default;
        };

        std::string id{};      ///< the game and the move
        tetris::Setup setup{}; ///< its board, queue and hold, and custom rules if it allows no hold
        std::string drill{};   ///< The key of its kind. One from format 1 has only `answers`.
        int pieces = 1;
        int goal = 0;
        int incoming = 0;
        std::vector<Answer> answers{};
        std::string fault{};
        int number = 0; ///< that goes with the fault
        int due = 0;
        int passes_owed = 1;

        bool operator==(const Puzzle&) const = default;
    };

    std::set<std::string> lessons{}; ///< passed
    std::map<std::string, Tries> openers{};
    std::map<std::string, Rating> ratings{}; ///< by the key of the kind of drill
    std::vector<StudiedGame> games{};        ///< the latest, oldest first
    std::vector<Puzzle> puzzles{};           ///< oldest first
    std::set<std::string> solved{}; ///< the ids of the puzzles that are done with, so that none comes back

    /// The oldest make room. One that is there already, or has been, changes nothing.
    void add_game(const StudiedGame& game);
    void add_puzzle(const Puzzle& puzzle);
    void retire_puzzle(const std::string& id);

    /// A puzzle that is missed comes back the next day, and must then be passed twice, three days apart.
    void note_answer(const std::string& id, bool passed, int today);

    /// Takes in what was done on another machine.
    void join(const Learning& other);

    bool operator==(const Learning&) const = default;
};

FileFormat<Learning> learning_format();

} // namespace ochimono::store
