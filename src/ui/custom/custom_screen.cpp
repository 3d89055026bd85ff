#include "ochimono/game/variations.hpp"
#include "ochimono/ui/custom/rule_rows.hpp"
#include "ochimono/ui/custom/rules_choice.hpp"
#include "ochimono/ui/custom/screens.hpp"
#include "ochimono/ui/kit/clipboard.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

class CustomScreen final : public MenuScreen {
  public:
    CustomScreen(Shell& owner, std::optional<std::uint32_t> seed) : MenuScreen(owner), seed_(seed) {
        uncovered();
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, 0.55F);
        view::draw_heading(painter, tr("Custom"), seed_ ? tr("Seed {}", *seed_) : tr("Play by other rules"));
        menu().draw(painter, rows(), page.menu, {60, 24});
        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(28);
        const auto custom = selected();
        painter.text(custom ? rules_name(custom) : tr("New game"), {inside.x, inside.y + 12}, style::menu,
                     inside.w);
        painter.paragraph(about(custom), {inside.x, inside.y + 52}, style::body.sized(17).in(colour::muted),
                          inside.w);
        if (custom) {
            draw_differences(painter, {inside.x, inside.y + 120, inside.w, inside.h - 120}, *custom);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        const auto custom = selected();
        std::vector<Shortcut> hints{{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                                    {{"Return", "Pad A"}, custom ? tr("Play") : tr("Select")}};
        if (custom) {
            hints.push_back({by_letter({"E", "Pad X"}), is_preset() ? tr("Edit a copy") : tr("Edit"),
                             [this, custom] { edit(*custom); }});
            hints.push_back(
                share_shortcut(shell(), game::Game::tetris, tr("Share"), [custom] { return *custom; }));
        }
        hints.push_back({{"Escape", "Pad B"}, tr("Back")});
        return hints;
    }

    void uncovered() override {
        games_ = custom_games(shell());
        if (const auto* last = game::variation_named(games_, shell().files().choices().text("custom.game"))) {
            menu().select(static_cast<int>(last - games_.data()));
        }
    }

  private:
    Rows rows() override {
        Rows all;
        for (const tetris::Variation& custom : games_) {
            all.push_back({rules_name(custom), [this, custom] { start(custom); }});
        }
        all.push_back({tr("New game"), [this] { edit({}); }});
        return all;
    }

    std::optional<tetris::Variation> selected() {
        return menu().selected() < std::ssize(games_) ? std::optional(games_[menu().selected()])
                                                      : std::nullopt;
    }

    bool is_preset() { return menu().selected() < std::ssize(game::presets()); }

    std::string about(const std::optional<tetris::Variation>& custom) {
        if (!custom) {
            return tr(
                "Choose the rules and give them a name. They can be used in Zen, Versus and online too.");
        }
        if (custom == game::league_rules()) {
            return tr("The spins and surges of TETR.IO's league. Choose it in Versus or a room too.");
        }
        const game::Mode& mode = *game::new_custom_replay(*custom, 0).mode;
        return is_preset() ? tr(mode.blurb)
                           : tr("What counts for your best: {}", tr(game::info(main_figure(mode)).label));
    }

    void start(const tetris::Variation& custom) {
        shell().files().choices().set("custom.game", custom.name);
        shell().screens().open(game_screen(shell(), play::with_seed(play::new_custom_game(custom), seed_)));
    }

    void edit(const tetris::Variation& from) {
        const bool is_own = selected() && !is_preset();
        if (!is_own && shell().files().custom_games().size() >= store::most_custom_games) {
            shell().notify(tr("There is room for {} games. Delete one first.", store::most_custom_games));
            return;
        }
        store::Choices& choices = shell().files().choices();
        choices.set("custom.game", from.name);
        shell().screens().open(rules_editor_screen(
            shell(), from, [&choices](const std::string& name) { choices.set("custom.game", name); }));
    }

    std::optional<std::uint32_t> seed_;
    std::vector<tetris::Variation> games_;
};

} // namespace

std::unique_ptr<Screen> custom_screen(Shell& shell, std::optional<std::uint32_t> seed) {
    return std::make_unique<CustomScreen>(shell, seed);
}

} // namespace ochimono::ui
