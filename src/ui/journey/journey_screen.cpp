#include "ochimono/ui/journey/journey_screen.hpp"

#include "ochimono/engine/learn/course.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {

std::unique_ptr<Screen> journey_screen(Shell& shell) {
    return tutorial_screen(shell);
}

std::string next_stage_words(Shell& /*shell*/) {
    return "1-1 " + tr(engine::learn::course().front().title);
}

void play_next_stage(Shell& shell) {
    shell.screens().open(journey_screen(shell));
}

bool has_begun_journey(Shell& shell) {
    return !shell.files().learning().lessons.empty();
}

} // namespace ochimono::ui
