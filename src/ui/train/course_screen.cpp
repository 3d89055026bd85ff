#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/study/lesson_study.hpp"
#include "screens.hpp"

namespace ochimono::ui {
namespace {

using engine::learn::course;

bool is_passed(Shell& shell, const engine::learn::Lesson& lesson) {
    return shell.files().learning().lessons.contains(std::string(lesson.id));
}

class CourseScreen final : public MenuScreen {
  public:
    explicit CourseScreen(Shell& owner) : MenuScreen(owner) { uncovered(); }

    // It moves on to the next lesson that is still to be passed.
    void uncovered() override {
        const auto ahead = course().subspan(menu().selected());
        const auto next = std::ranges::find_if(
            ahead, [&](const engine::learn::Lesson& lesson) { return !is_passed(shell(), lesson); });
        if (next != ahead.end()) {
            menu().select(static_cast<int>(&*next - course().data()));
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter);
        view::draw_heading(painter, tr("Lessons"),
                           tr("{} of {} lessons passed", lessons_passed(shell()), course().size()));
        menu().draw(painter, rows(), page.menu, {60, 20});
        for (int index = 0; index < std::ssize(course()); ++index) {
            if (const auto place = menu().place_of(index); place && is_passed(shell(), course()[index])) {
                painter.art("check", Box::around({place->right() - 32, place->centre().y}, 24, 24),
                            index == menu().selected() ? colour::ink : colour::good);
            }
        }
        const engine::learn::Lesson& lesson = course()[menu().selected()];
        draw_board_card(painter, page.card, tr(lesson.title), tr(lesson.text),
                        is_passed(shell(), lesson) ? lesson.picture
                                                   : engine::learn::stack_in(lesson.picture));
    }

  private:
    Rows rows() override {
        Rows all;
        for (const engine::learn::Lesson& lesson : course()) {
            all.push_back(
                {.label = fmt::format("{}. {}", all.size() + 1, tr(lesson.title)),
                 .choose = [this, &lesson] { shell().screens().open(lesson_screen(shell(), lesson)); },
                 .detail = tr(lesson.chapter)});
        }
        return all;
    }
};

} // namespace

int lessons_passed(Shell& shell) {
    return static_cast<int>(std::ranges::count_if(
        course(), [&](const engine::learn::Lesson& lesson) { return is_passed(shell, lesson); }));
}

std::unique_ptr<Screen> course_screen(Shell& shell) {
    return std::make_unique<CourseScreen>(shell);
}

std::unique_ptr<Screen> lesson_screen(Shell& shell, const engine::learn::Lesson& lesson) {
    const auto number = static_cast<std::size_t>(&lesson - course().data()) + 1;
    const bool is_last = number == course().size();
    Study study = study_of(shell, lesson);
    study.label = fmt::format("{}  {} / {}", tr(lesson.chapter), number, course().size());
    study.next_label = is_last ? tr("Finish") : tr("Next lesson");
    study.next = [&shell, number, is_last] {
        return is_last ? nullptr : lesson_screen(shell, course()[number]);
    };
    return study_screen(shell, std::move(study));
}

} // namespace ochimono::ui
