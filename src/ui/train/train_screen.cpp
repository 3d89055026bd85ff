#include "ochimono/ui/train/train_screen.hpp"

#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/study/drill_screen.hpp"
#include "screens.hpp"

namespace ochimono::ui {
namespace {

class TrainScreen final : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.3F : 0.5F);
        view::draw_heading(painter, tr("Learn"), tr("Get better at Tetris"));
        const Rows all = rows();
        menu().draw(painter, all, page.menu);
        const std::array<std::pair<std::string, tetris::Rows>, 3> cards{{
            {tr("Short lessons on the board, from the first piece to T-spins and perfect clears."),
             {"XXXX......", "XXXTTTXXXX", "XXXXTXXXXX"}},
            {tr("Practise the well-known first bags, with their follow-ups."),
             engine::learn::openers().front().shapes.front()},
            {tr("See what has cost you most in your last games, and meet those moments again as puzzles."),
             {"...ZZ.....", "XX..ZZXXX.", "XXX.XXXXX.", "XXXXXXXXX."}},
        }};
        const auto& [about, board] = cards[menu().selected()];
        draw_board_card(painter, page.card, all[menu().selected()].label, about, board);
    }

  private:
    Rows rows() override {
        ScreenStack& screens = shell().screens();
        const int due = drills_due(shell());
        return {{.label = tr("Course"),
                 .choose = [&] { screens.open(course_screen(shell())); },
                 .value = fmt::format("{} / {}", lessons_passed(shell()), engine::learn::course().size())},
                {.label = tr("Openers"), .choose = [&] { screens.open(openers_screen(shell())); }},
                {.label = tr("Your mistakes"),
                 .choose = [&] { screens.open(mistakes_screen(shell())); },
                 .value = due > 0 ? std::to_string(due) : ""}};
    }
};

} // namespace

std::unique_ptr<Screen> train_screen(Shell& shell) {
    return std::make_unique<TrainScreen>(shell);
}

} // namespace ochimono::ui
