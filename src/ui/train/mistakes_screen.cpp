#include "ochimono/os/dates.hpp"
#include "ochimono/play/coach.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/study/drill_screen.hpp"
#include "ochimono/ui/study/study_screen.hpp"
#include "screens.hpp"

#include <set>

namespace ochimono::ui {
namespace {

using store::Learning;

/// Null if none is due.
std::unique_ptr<Screen> next_puzzle_screen(Shell& shell) {
    for (const Learning::Puzzle& puzzle : shell.files().learning().puzzles) {
        auto exercise = puzzle.due <= os::today() ? play::exercise_of(puzzle) : std::nullopt;
        if (!exercise) {
            continue;
        }
        const engine::Reason reason{
            engine::fault_named(puzzle.fault).value_or(engine::Fault::fits_queue_worse), puzzle.number};
        const bool holds = exercise->solution.front().hold;
        return study_screen(
            shell, {.exercise = std::move(*exercise),
                    .label = tr("Left for today: {}", drills_due(shell)),
                    .title = tr("From your own game"),
                    .text = tr("The move that you played here: {}.", tr(pattern_of(reason), reason.number)),
                    .goal = tr("Find a better move"),
                    .hint = holds ? tr("Hold first.") : tr("The outline shows the engine's choice."),
                    .note =
                        [&shell, id = puzzle.id, noted = std::make_shared<bool>()](TryEvent event) {
                            // What comes first decides, and help is a miss.
                            if (event != TryEvent::first_piece && !std::exchange(*noted, true)) {
                                shell.files().change_learning([=, today = os::today()](Learning& all) {
                                    all.note_answer(id, event == TryEvent::pass, today);
                                });
                            }
                        },
                    .next_label = tr("Next puzzle"),
                    .next = [&shell] { return next_puzzle_screen(shell); }});
    }
    return nullptr;
}

class MistakesScreen final : public MenuScreen {
  public:
    explicit MistakesScreen(Shell& owner) : MenuScreen(owner), coach_(owner.files(), owner.executor()) {}

    void update(Tick /*now*/) override { coach_.update(os::today()); }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.3F : 0.45F);
        view::draw_heading(painter, tr("Your mistakes"),
                           coach_.busy()
                               ? tr("Games still to go over: {}", coach_.games_left())
                               : tr("Games gone over: {}", shell().files().learning().games.size()));
        if (coach_.busy()) {
            painter.redraw_at(painter.now() + 30);
        }
        menu().draw(painter, rows(), page.menu, {68, 22});
        view::draw_card(painter, page.card);
        draw_weaknesses(painter, page.card.inset(28));
    }

  private:
    static constexpr std::size_t most_shown = 6;

    std::vector<play::Weakness> weaknesses() {
        std::vector<play::Weakness> all = play::weaknesses_in(shell().files().learning());
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most_shown)), all.end());
        return all;
    }

    Rows rows() override {
        Rows all;
        if (const int due = drills_due(shell()); due > 0) {
            all.push_back({.label = tr("Solve them as puzzles"),
                           .choose = [this] { open_puzzle(); },
                           .detail = tr("Left for today: {}", due)});
        }
        std::set<std::string_view> lessons;
        for (const play::Weakness& weakness : weaknesses()) {
            const engine::learn::Lesson& lesson = engine::learn::lesson_for(weakness.fault);
            if (all.size() < 4 && lessons.insert(lesson.id).second) {
                all.push_back(
                    {.label = tr("Lesson: {}", tr(lesson.title)),
                     .choose = [this, &lesson] { shell().screens().open(lesson_screen(shell(), lesson)); },
                     .detail = tr(kind_of(weakness.fault))});
            }
        }
        if (all.empty()) {
            all.push_back({tr("Back"), [this] { back(); }});
        }
        return all;
    }

    void open_puzzle() {
        if (auto screen = next_puzzle_screen(shell())) {
            shell().screens().open(std::move(screen));
        }
    }

    void draw_weaknesses(Painter& painter, Box inside) {
        painter.text(tr("What has cost you most"), {inside.x, inside.y + 8}, style::label, inside.w);
        const std::vector<play::Weakness> all = weaknesses();
        if (all.empty()) {
            painter.paragraph(
                coach_.busy()
                    ? tr("Going over your games. Each takes a few seconds.")
                    : tr("Nothing yet. Finish a game of Marathon, Sprint or Versus, and its mistakes "
                         "will be here."),
                {inside.x, inside.y + 48}, style::body.in(colour::muted), inside.w);
        }
        float y = inside.y + 52;
        for (const play::Weakness& weakness : all) {
            const view::Colour ink = &weakness == all.data() ? colour::amber : colour::paper;
            painter.text(tr(kind_of(weakness.fault)), {inside.x, y}, style::strong.in(ink), inside.w - 64);
            painter.text(fmt::format("{}%", weakness.percent), {inside.right(), y},
                         style::strong.in(ink).to_right());
            view::draw_bar(painter, {inside.x, y + 20, inside.w, 8}, view::progress(weakness.percent, 100),
                           &weakness == all.data() ? colour::amber : colour::lit);
            y += 68;
        }
    }

    play::Coach coach_;
};

} // namespace

int drills_due(Shell& shell) {
    return static_cast<int>(std::ranges::count_if(
        shell.files().learning().puzzles,
        [today = os::today()](const Learning::Puzzle& puzzle) { return puzzle.due <= today; }));
}

std::unique_ptr<Screen> drill_screen(Shell& shell, engine::DrillKind /*kind*/,
                                     const std::vector<engine::Moment>& /*own*/) {
    return mistakes_screen(shell);
}

std::unique_ptr<Screen> due_drills_screen(Shell& shell) {
    return mistakes_screen(shell);
}

std::unique_ptr<Screen> mistakes_screen(Shell& shell) {
    return std::make_unique<MistakesScreen>(shell);
}

} // namespace ochimono::ui
