#include "ochimono/ui/drops/puzzle_outcome_screen.hpp"

#include "ochimono/ui/kit/ending_screen.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/drops_renderer.hpp"

namespace ochimono::ui {
namespace {

class PuzzleOutcomeScreen final : public EndingScreen {
  public:
    PuzzleOutcomeScreen(Shell& owner, PuzzleOutcome outcome)
        : EndingScreen(owner), outcome_(std::move(outcome)) {}

    void draw(Painter& painter) override {
        const Box field = view::DropsLayout::solo(painter).frame.box();
        const view::TextStyle note = style::body.centred().in(colour::muted);
        const float width = painter.fingertip() > 0 ? 620 : 460;
        const float note_height =
            Painter::line_height(note) * view::real(painter.wrap(outcome_.note, note, width - 56).size());
        const float menu_height = compact_menu.height_of(painter, outcome_.rows);
        const Box card{field.centre().x - width / 2, field.y + 28, width, 116 + note_height + menu_height};
        view::draw_card(painter, card);
        painter.text(outcome_.title, {card.centre().x, card.y + 48},
                     style::headline.sized(38).centred().in(outcome_.won ? colour::amber : colour::paper),
                     width - 56);
        painter.paragraph(outcome_.note, {card.centre().x, card.y + 96}, note, width - 56);
        menu().draw(painter, outcome_.rows,
                    {card.x + 24, card.bottom() - 20 - menu_height, width - 48, menu_height}, compact_menu);
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        all.insert(all.end() - 1, outcome_.keys.begin(), outcome_.keys.end());
        return all;
    }

    [[nodiscard]] Music music() const override { return {"drops"}; }
    [[nodiscard]] bool is_overlay() const override { return true; }

  private:
    Rows rows() override { return outcome_.rows; }
    void back() override { shell().screens().close(2); }

    PuzzleOutcome outcome_;
};

} // namespace

std::unique_ptr<Screen> puzzle_outcome_screen(Shell& shell, PuzzleOutcome outcome) {
    return std::make_unique<PuzzleOutcomeScreen>(shell, std::move(outcome));
}

} // namespace ochimono::ui
