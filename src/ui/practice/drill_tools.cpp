#include "advice.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/hints.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/tools.hpp"

namespace ochimono::ui {
namespace {

std::string label_of(tetris::Stroke stroke) {
    if (stroke.to_wall) {
        return tr("Hold to the wall");
    }
    return stroke.action == Action::hard ? tr("Drop")
                                         : action_label(store::Scheme::tetris, word_of(stroke.action));
}

/// Shows the shortest keys to where the piece is, or to where a wasteful one was put. The rules send that one
/// back.
class DrillTools final : public Tools {
  public:
    using Tools::Tools;

    void draw(Painter& painter) override {
        if (!running()) {
            return;
        }
        const auto layout = view::TetrisLayout::solo(painter);
        if (const auto waste = redo()) {
            draw_target(painter, layout.frame, waste->piece);
            const Vec at = {layout.frame.box().centre().x, layout.frame.cell_box({0, 15}).y};
            const float room = layout.frame.box().w - 24;
            painter.text(tr("Once more"), at, style::heading.centred().in(colour::amber), room);
            painter.text(tr("Presses used: {}. Needed: {}.", waste->presses, keys().size()), at + Vec{0, 30},
                         style::small.centred().in(colour::paper), room);
        }
        draw_strokes(painter, layout.left, layout.frame.box().bottom() - 2 * view::readout_pitch - 166);
    }

    view::Captions captions() override {
        const int presses = game().finesse().presses();
        const auto needed = std::ssize(keys());
        return {.readouts = {{tr("Presses"), fmt::format("{} / {}", presses, needed),
                              presses > needed ? colour::danger : colour::paper}}};
    }

  private:
    [[nodiscard]] const tetris::Modern& game() const { return *live().match().as<tetris::Modern>(); }

    /// A hold puts the piece that was sent back out of the question.
    [[nodiscard]] std::optional<tetris::Finesse::Waste> redo() const {
        const auto& waste = game().finesse().waste();
        return waste && waste->piece.kind == game().well().piece.kind ? waste : std::nullopt;
    }

    [[nodiscard]] std::span<const tetris::Stroke> keys() const {
        const auto waste = redo();
        return game().finesse().keys_for(waste ? waste->piece : game().well().piece);
    }

    void draw_strokes(Painter& painter, const view::Column& column, float y) {
        painter.text(tr("Shortest keys"), {column.x, y},
                     style::label.to_right().in(redo() ? colour::amber : colour::muted), column.room);
        const auto draw_stroke = [&](tetris::Stroke stroke) {
            y += 28;
            const std::string_view word = word_of(stroke.action);
            const auto button =
                button_for(shell().settings().buttons(store::Scheme::tetris, word), shell().using_pad());
            const Vec at{column.x, y};
            const float edge =
                shell().using_touch()
                    ? draw_touch_key(painter, shell(), live().mode(), stroke.action, at, view::Align::right)
                              .x -
                          8
                : button ? view::draw_key(painter, key_label(*button), at, view::Align::right).x - 8
                         : column.x;
            painter.text(label_of(stroke), {edge, y},
                         style::small.to_right().in(stroke.to_wall ? colour::amber : colour::paper),
                         column.room - (column.x - edge));
        };
        std::ranges::for_each(keys(), draw_stroke);
        draw_stroke({Action::hard});
    }
};

} // namespace

std::unique_ptr<Tools> drill_tools(PlayScreen& screen) {
    return std::make_unique<DrillTools>(screen);
}

} // namespace ochimono::ui
