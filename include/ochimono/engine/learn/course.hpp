#pragma once

#include "ochimono/engine/exercises/exercise.hpp"
#include "ochimono/engine/review/reason.hpp"

namespace ochimono::engine::learn {

/// A few pieces that teach one thing. Its texts are in English.
struct Lesson {
    std::string_view id; ///< in a player's files
    std::string_view title;
    std::string_view text;
    std::string_view hint;
    tetris::Rows picture;   ///< `X` is the stack, and the letters are where the demonstration puts its pieces
    std::string_view queue; ///< If it has a piece to spare, the lesson allows hold.
    Target target;
    std::vector<Action> keys{}; ///< that it introduces
    std::string_view chapter{};
};

/// In the order in which they are taken.
std::span<const Lesson> course();

/// `id` must be one of the course's.
const Lesson& lesson_named(std::string_view id);

Exercise exercise_of(const Lesson& lesson);

/// The lesson that treats a fault in Modern play.
const Lesson& lesson_for(Fault fault);

} // namespace ochimono::engine::learn
