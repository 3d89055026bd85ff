#include "ochimono/ui/play/pause_screen.hpp"

#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"

namespace ochimono::ui {
namespace {

class PauseScreen final : public MenuScreen {
  public:
    PauseScreen(Shell& owner, PauseMenu game)
        : MenuScreen(owner), retry_(std::move(game.retry)), retry_buttons_(std::move(game.retry_buttons)),
          draw_keys_(std::move(game.draw_keys)), stands_right_(game.stands_right) {
        ScreenStack& screens = owner.screens();
        rows_ = {{tr("Resume"), [&] { screens.close(); }}, {tr("Retry"), retry_}};
        rows_.insert(rows_.end(), game.rows.begin(), game.rows.end());
        rows_.push_back({.label = tr("Settings"), .choose = [&] { screens.open(settings_screen(owner)); }});
        if (screens.size() > 2) { // There is more under the game than the title.
            rows_.push_back({.label = screens.under_top().way_back(), .choose = [&] { screens.close(2); }});
        }
        rows_.push_back({.label = tr("Title"), .choose = [&] { screens.close_to_title(); }});
    }

    void draw(Painter& painter) override {
        if (painter.fingertip() > 0) {
            draw_for_touch(painter);
            return;
        }
        if (!draw_keys_) {
            const float height = 116 + 50 * view::real(rows_.size());
            const Box card{stands_right_ ? painter.screen().w - 300 : 20,
                           std::min(140.0F, painter.screen().h - 56 - height), 280, height};
            view::draw_card(painter, card);
            draw_menu(painter, card, card.w - 48);
            return;
        }
        painter.veil(colour::night.faded(0.86F));
        const float height = std::max(384.0F, 116 + 50 * view::real(rows_.size()));
        const Box card = Box::around(painter.screen().centre() + Vec{0, -10}, 660, height);
        view::draw_card(painter, card);
        draw_menu(painter, card, 290);
        draw_keys_(painter, {card.x + 354, card.y + 44, 270, 312});
    }

    std::vector<Shortcut> shortcuts() override {
        const store::Settings& settings = shell().settings();
        std::vector<Shortcut> all{{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                                  {.buttons = {"Return", "Pad A"}, .text = tr("Select"), .keys_only = true}};
        all.push_back({settings.buttons(store::Scheme::game, "pause"), tr("Resume"), [this] { back(); }});
        all.push_back({.buttons = retry_buttons_(), .text = tr("Retry"), .run = retry_, .keys_only = true});
        return all;
    }

    [[nodiscard]] Music music() const override { return {""}; }
    [[nodiscard]] bool is_overlay() const override { return true; }

  private:
    Rows rows() override { return rows_; }

    // The rows stand in pairs, over the controls if there is room for those.
    void draw_for_touch(Painter& painter) {
        constexpr float keys_height = 330;
        const float menu_height = 112 + compact_menu.height_of(painter, rows_);
        const bool has_keys = draw_keys_ && menu_height + keys_height < painter.screen().h - 20;
        const Box card =
            Box::around(painter.screen().centre(), 680, menu_height + (has_keys ? keys_height : 0));
        painter.veil(colour::night.faded(draw_keys_ ? 0.86F : 0.4F));
        view::draw_card(painter, card);
        draw_menu(painter, {card.x, card.y, card.w, menu_height}, card.w - 48);
        if (has_keys) {
            draw_keys_(painter, {card.x + 48, card.y + menu_height, card.w - 96, keys_height - 18});
        }
    }

    void draw_menu(Painter& painter, Box card, float width) {
        painter.text(tr("Paused"), {card.x + 48, card.y + 52}, style::menu.in(colour::amber), width - 30);
        menu().draw(painter, rows_, {card.x + 24, card.y + 92, width, card.h - 108}, compact_menu);
    }

    Rows rows_;
    std::function<void()> retry_;
    std::function<store::Buttons()> retry_buttons_;
    std::function<void(Painter&, Box)> draw_keys_;
    bool stands_right_;
};

} // namespace

std::unique_ptr<Screen> pause_screen(Shell& shell, PauseMenu menu) {
    return std::make_unique<PauseScreen>(shell, std::move(menu));
}

} // namespace ochimono::ui
