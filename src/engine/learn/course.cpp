#include "ochimono/engine/learn/course.hpp"

#include <algorithm>

namespace ochimono::engine::learn {

std::span<const Lesson> course() {
    static const std::vector<Lesson> all = [] {
        using enum Action;
        std::vector<Lesson> lessons;
        const auto chapter = [&](std::string_view name, std::vector<Lesson> own) {
            for (Lesson& lesson : own) {
                lesson.chapter = name;
                lessons.push_back(std::move(lesson));
            }
        };
#include "lessons.inc"
        return lessons;
    }();
    return all;
}

const Lesson& lesson_named(std::string_view id) {
    return *std::ranges::find(course(), id, &Lesson::id);
}

Exercise exercise_of(const Lesson& lesson) {
    const Outline outline = Outline::read(lesson.picture);
    tetris::Setup setup{.board = stack_in(lesson.picture),
                        .custom = tetris::Variation{.hold = lesson.queue.size() > outline.pieces().size()}};
    for (const char letter : lesson.queue) {
        setup.queue.push_back(*tetris::kind_from_letter(letter));
    }
    Exercise exercise{practice_game(1, std::move(setup)),
                      static_cast<int>(outline.pieces().size()),
                      lesson.target,
                      {outline}};
    exercise.solve();
    return exercise;
}

const Lesson& lesson_for(Fault fault) {
    const auto found = std::ranges::find(course(), lesson_id_of(fault), &Lesson::id);
    return found != course().end() ? *found : course().front();
}

} // namespace ochimono::engine::learn
