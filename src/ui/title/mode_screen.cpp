#include "ochimono/ui/title/mode_screen.hpp"

#include "ochimono/ui/custom/screens.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/modes/mode_cards.hpp"

namespace ochimono::ui {
namespace {

class TetrisCards final : public ModeCardsScreen {
  public:
    explicit TetrisCards(Shell& owner) : ModeCardsScreen(owner, game::Game::tetris) {}

  private:
    std::vector<CardRow> card_rows() override {
        return {{tr("Modern"),
                 {ranked_card("marathon"), ranked_card("sprint"), ranked_card("ultra"), ranked_card("dig")}},
                {tr("Older rules"), {ranked_card("classic"), ranked_card("master"), ranked_card("emperor")}},
                {tr("Twists"),
                 {ranked_card("survival"), ranked_card("backfire"), ranked_card("4-wide"), custom_card()}}};
    }

    ModeCard custom_card() {
        const std::size_t own = shell().files().custom_games().size();
        ModeCard card = plain_card("custom");
        card.status = own > 0 ? tr("{} of your own", own) : tr("Your own rules");
        card.open = [this] { shell().screens().open(custom_screen(shell(), seed())); };
        card.keys = {options_key(game::mode_named("custom"))};
        return card;
    }
};

} // namespace

std::unique_ptr<Screen> mode_screen(Shell& shell) {
    return std::make_unique<TetrisCards>(shell);
}

} // namespace ochimono::ui
