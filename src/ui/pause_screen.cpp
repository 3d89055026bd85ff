#include "ochimono/ui/pause_screen.hpp"

#include "ochimono/ui/shell.hpp"

namespace ochimono::ui {
namespace {

class PauseScreen final : public MenuScreen {
  public:
    PauseScreen(Shell& owner, Rows entries, DrawKeys draw_keys)
        : MenuScreen(owner), rows_(std::move(entries)), draw_keys_(std::move(draw_keys)) {}

    void draw(Painter& painter) override {
        if (!draw_keys_) {
            const float height = 116 + 50 * view::real(rows_.size());
            const Box card{20, 140, 280, height};
            draw_menu(painter, card, card.w - 48);
            return;
        }
        painter.veil(colour::night.faded(0.86F));
        const float height = std::max(384.0F, 116 + 50 * view::real(rows_.size()));
        const Box card = Box::around(painter.screen().centre() + Vec{0, -10}, 660, height);
        draw_menu(painter, card, 290);
        draw_keys_(painter, {card.x + 354, card.y + 44, 270, 312});
    }

    std::vector<Shortcut> shortcuts() override {
        const store::Settings& settings = shell().settings();
        std::vector<Shortcut> all{{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                                  {{"Return", "Pad A"}, tr("Select")}};
        all.push_back({settings.buttons(store::Scheme::game, "pause"), tr("Resume"), [this] { back(); }});
        if (const auto retry = std::ranges::find(rows_, tr("Retry"), &Row::label); retry != rows_.end()) {
            all.push_back({settings.buttons(store::Scheme::game, "retry"), retry->label, retry->choose});
        }
        return all;
    }

    [[nodiscard]] Music music() const override { return {""}; }
    [[nodiscard]] bool is_overlay() const override { return true; }

  private:
    Rows rows() override { return rows_; }

    void draw_menu(Painter& painter, Box card, float width) {
        view::draw_card(painter, card);
        painter.text(tr("Paused"), {card.x + 48, card.y + 52}, style::menu.in(colour::amber), width - 30);
        menu().draw(painter, rows_, {card.x + 24, card.y + 92, width, card.h - 108}, compact_menu);
    }

    Rows rows_;
    DrawKeys draw_keys_;
};

} // namespace

std::unique_ptr<Screen> pause_screen(Shell& shell, Rows rows, DrawKeys draw_keys) {
    return std::make_unique<PauseScreen>(shell, std::move(rows), std::move(draw_keys));
}

} // namespace ochimono::ui
