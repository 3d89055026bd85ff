#pragma once

#include "ochimono/drops/drops.hpp"

#include <span>
#include <string_view>

namespace ochimono::drops {

/// What a run of puzzles teaches. Its texts are in English.
struct Lesson {
    std::string_view name;
    std::string_view advice;
};

inline constexpr int puzzles_a_lesson = 5;
inline constexpr int puzzle_count = 60;

/// The puzzles of the book are numbered from 1. Each one's limit of pops is its par.
Setup book_puzzle(int number);
const Lesson& lesson_of(int number);

} // namespace ochimono::drops
