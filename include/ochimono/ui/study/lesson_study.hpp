#pragma once

#include "ochimono/engine/learn/course.hpp"
#include "ochimono/ui/study/study_screen.hpp"

namespace ochimono::ui {

/// A lesson of the course, whose pass is remembered. Its label and what follows it are left to the caller.
Study study_of(Shell& shell, const engine::learn::Lesson& lesson);

} // namespace ochimono::ui
