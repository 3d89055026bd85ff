#include "ochimono/ui/custom/rule_rows.hpp"
#include "ochimono/ui/custom/rules_choice.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "received_screens.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

class FriendsRulesScreen final : public MenuScreen {
  public:
    FriendsRulesScreen(Shell& owner, tetris::Variation rules) : MenuScreen(owner), rules_(std::move(rules)) {}

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.3F : 0.45F);
        const auto mine = kept();
        view::draw_heading(painter, custom_name(rules_.name),
                           mine ? tr("It is under Custom as {}.", rules_name(mine))
                                : tr("A custom game from a friend"));
        menu().draw(painter, rows(), page.menu);
        view::draw_card(painter, page.card);
        draw_differences(painter, page.card.inset(28), rules_);
    }

  private:
    // One that was kept gets another name if its own is taken.
    [[nodiscard]] std::optional<tetris::Variation> kept() const {
        const std::vector<tetris::Variation> all = custom_games(shell());
        const auto found = std::ranges::find_if(all, [&](tetris::Variation each) {
            each.name = rules_.name;
            return each == rules_;
        });
        return found == all.end() ? std::nullopt : std::optional(*found);
    }

    Rows rows() override {
        const auto start = [this] {
            shell().screens().open(game_screen(shell(), play::new_custom_game(kept().value_or(rules_))));
        };
        return {{tr("Play"), start},
                kept() ? Row{tr("Back"), [this] { back(); }} : Row{tr("Keep it"), [this] { keep(); }}};
    }

    void keep() {
        if (shell().files().custom_games().size() >= store::most_custom_games) {
            shell().notify(tr("There is room for {} games. Delete one first.", store::most_custom_games));
        } else {
            shell().files().change_custom_games({.after = rules_});
        }
    }

    tetris::Variation rules_;
};

} // namespace

std::unique_ptr<Screen> friends_rules_screen(Shell& shell, tetris::Variation rules) {
    return std::make_unique<FriendsRulesScreen>(shell, std::move(rules));
}

} // namespace ochimono::ui
