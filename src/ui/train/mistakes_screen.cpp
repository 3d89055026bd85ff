#include "ochimono/os/dates.hpp"
#include "ochimono/play/coach.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/study/drill_screen.hpp"
#include "screens.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

class MistakesScreen final : public MenuScreen {
  public:
    explicit MistakesScreen(Shell& owner) : MenuScreen(owner) { start_coach(); }

    void update(Tick /*now*/) override { coach_->update(os::today()); }
    // A new coach does nothing until it is updated, which leaves the processor to the drill.
    void covered() override { start_coach(); }
    void uncovered() override { start_coach(); }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.33F : 0.45F);
        view::draw_heading(painter, tr("From your games"),
                           coach_->busy()
                               ? tr("Games still to go over: {}", coach_->games_left())
                               : tr("Games gone over: {}", shell().files().learning().games.size()));
        if (coach_->busy()) {
            painter.redraw_at(painter.now() + 30);
        }
        menu().draw(painter, rows(), page.menu, {68, 22});
        view::draw_card(painter, page.card);
        draw_weaknesses(painter, page.card.inset(28));
    }

  private:
    static constexpr std::size_t most_shown = 6;

    void start_coach() { coach_.emplace(shell().files(), shell().executor()); }

    std::vector<play::Weakness> weaknesses() {
        std::vector<play::Weakness> all = coach_->weaknesses();
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most_shown)), all.end());
        return all;
    }

    Rows rows() override {
        Rows all;
        ScreenStack& screens = shell().screens();
        if (const int due = drills_due(shell()); due > 0 || coach_->busy()) {
            all.push_back(
                {.label = tr("Play them again"),
                 .choose = [&] { screens.open(due_drills_screen(shell())); },
                 .detail = due > 0 ? tr("Left for today: {}", due) : tr("Looking through your games…")});
        }
        if (const std::vector<play::Weakness> found = weaknesses(); !found.empty()) {
            const engine::Fault worst = found.front().fault;
            const engine::learn::Lesson& lesson = engine::learn::lesson_for(worst);
            const engine::DrillKind kind = drill_of(worst).value_or(engine::DrillKind::clean);
            all.push_back({.label = tr(info_of(kind).name),
                           .choose = [this, kind] { shell().screens().open(drill_screen(shell(), kind)); },
                           .detail = tr("Drills for what has cost you most")});
            all.push_back({.label = tr("Lesson: {}", tr(lesson.title)),
                           .choose = [&] { screens.open(lesson_screen(shell(), lesson)); },
                           .detail = tr(kind_of(worst))});
        }
        if (all.empty()) {
            all.push_back({tr("Back"), [this] { back(); }});
        }
        return all;
    }

    void draw_weaknesses(Painter& painter, Box inside) {
        painter.text(tr("What has cost you most"), {inside.x, inside.y + 8}, style::label, inside.w);
        const std::vector<play::Weakness> all = weaknesses();
        if (all.empty()) {
            painter.paragraph(
                coach_->busy()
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

    std::optional<play::Coach> coach_;
};

} // namespace

std::unique_ptr<Screen> mistakes_screen(Shell& shell) {
    return std::make_unique<MistakesScreen>(shell);
}

} // namespace ochimono::ui
