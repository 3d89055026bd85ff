#include "ochimono/ui/study/lesson_study.hpp"

#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {

Study study_of(Shell& shell, const engine::learn::Lesson& lesson) {
    return {.exercise = exercise_of(lesson),
            .label = {},
            .title = tr(lesson.title),
            .text = tr(lesson.text),
            .hint = tr(lesson.hint),
            .keys = lesson.keys,
            .note = [&shell, id = std::string(lesson.id)](TryEvent event) {
                if (event == TryEvent::pass) {
                    shell.files().change_learning([id](store::Learning& all) { all.lessons.insert(id); });
                }
            }};
}

} // namespace ochimono::ui
