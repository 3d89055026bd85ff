#include "ochimono/ui/kit/dialog.hpp"

#include "ochimono/ui/kit/ending_screen.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {
namespace {

class DialogScreen final : public EndingScreen {
  public:
    DialogScreen(Shell& owner, Dialog dialog) : EndingScreen(owner), dialog_(std::move(dialog)) {
        for (Row& answer : dialog_.answers) {
            answer.choose = [this, act = std::move(answer.choose)] {
                shell().screens().close();
                if (act) {
                    act();
                }
            };
        }
    }

    void handle(const Signal& signal) override {
        if (!dialog_.interrupts) {
            MenuScreen::handle(signal); // NOLINT(bugprone-parent-virtual-call): no press is too soon here.
        } else if (signal.name != "Space") { // A hard drop may come after any pause for thought.
            EndingScreen::handle(signal);
        }
    }

    void update(Tick /*now*/) override {
        if (dialog_.stays_open && !dialog_.stays_open()) {
            shell().screens().close();
        }
    }

    void draw(Painter& painter) override {
        const std::size_t most_rows = painter.fingertip() > 0 && !painter.tall() ? 4 : 8;
        const float width = dialog_.over_game ? 420 : 600;
        const float room = width - 96;
        const view::TextStyle words = style::body.in(colour::muted);
        const float text_height =
            Painter::line_height(words) * view::real(painter.wrap(dialog_.text, words, room).size());
        const float menu_height =
            compact_menu.on(painter).pitch * view::real(std::min(dialog_.answers.size(), most_rows));
        const Box card =
            Box::around(painter.screen().centre() + Vec{0, -10}, width, 124 + text_height + menu_height);
        painter.veil(colour::night.faded(dialog_.over_game ? 0.4F : 0.86F));
        view::draw_card(painter, card);
        painter.text(dialog_.title, {card.x + 48, card.y + 52}, style::heading.in(colour::amber), room);
        painter.paragraph(dialog_.text, {card.x + 48, card.y + 92}, words, room);
        menu().draw(painter, dialog_.answers,
                    {card.x + 24, card.y + 102 + text_height, card.w - 48, menu_height}, compact_menu);
    }

    [[nodiscard]] Music music() const override { return dialog_.music; }
    [[nodiscard]] bool is_overlay() const override { return true; }

  private:
    Rows rows() override { return dialog_.answers; }

    Dialog dialog_;
};

} // namespace

std::unique_ptr<Screen> dialog_screen(Shell& shell, Dialog dialog) {
    return std::make_unique<DialogScreen>(shell, std::move(dialog));
}

void open_dialog(Shell& shell, Dialog dialog) {
    shell.screens().open(dialog_screen(shell, std::move(dialog)));
}

} // namespace ochimono::ui
