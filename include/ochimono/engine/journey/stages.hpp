#pragma once

#include "ochimono/drops/book.hpp"
#include "ochimono/game/match.hpp"

#include <bitset>
#include <variant>

/// One path through both games. The stages are the table in `chapters.inc`.
namespace ochimono::engine::journey {

inline constexpr int chapter_count = 8;
inline constexpr int stages_a_chapter = 10;
inline constexpr int stars_a_stage = 3;

/// Each stands for one condition, so they can be earned in different tries.
using Stars = std::bitset<stars_a_stage>;

/// A bound on one of the player's figures.
struct Condition {
    game::Figure figure{};
    int limit = 0;
    bool is_ceiling = false;

    [[nodiscard]] std::int64_t value_in(const game::Match& match) const;
    [[nodiscard]] bool holds_in(const game::Match& match) const;
};

/// Three lessons of the course, by their ids. Each is a star.
struct Lessons {
    std::array<std::string_view, stars_a_stage> ids{};
};

/// Three puzzles of Drops, by their numbers. Each is a star.
struct Puzzles {
    drops::Book book{};
    std::array<int, stars_a_stage> numbers{};
};

/// A game with a goal, which is its first condition. The other two count only once that is reached.
struct Challenge {
    std::string_view mode = "custom";
    std::uint32_t seed = 1;
    int rival = 0; ///< the CPU's level, in a mode for two
    std::optional<int> level{};
    tetris::Variation rules{};
    tetris::Rows board{};
    std::string_view queue{}; ///< dealt before the randomiser's pieces
    drops::Setup field{};
    std::array<Condition, stars_a_stage> conditions{};

    [[nodiscard]] game::Replay start() const;
    /// Whether the game is to be stopped, although its rules would go on.
    [[nodiscard]] bool is_done(const game::Match& match) const;
    /// Of a game that has ended or been stopped.
    [[nodiscard]] Stars stars_in(const game::Match& match) const;
};

/// Its texts are in English.
struct Stage {
    std::string_view id; ///< in a player's files
    std::string_view title;
    std::string_view text;
    std::variant<Lessons, Puzzles, Challenge> task;

    /// Its place in `stages`.
    [[nodiscard]] int index() const;
    [[nodiscard]] int chapter() const { return index() / stages_a_chapter + 1; }
    [[nodiscard]] int number() const { return index() % stages_a_chapter + 1; }
    [[nodiscard]] bool is_drops() const;
    /// The CPU's level, or 0 if there is no rival.
    [[nodiscard]] int rival() const;
};

/// In the order of the path.
std::span<const Stage> stages();

} // namespace ochimono::engine::journey
