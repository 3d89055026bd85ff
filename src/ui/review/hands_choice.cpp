#include "ochimono/ui/review/hands_choice.hpp"

#include "ochimono/play/classic_hands.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {
namespace {

using engine::classic::Hands;

std::string taps_text(Hands hands) {
    return hands.taps_a_second == 0 ? tr("DAS") : tr("{} taps a second", hands.taps_a_second);
}

class HandsScreen final : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.25F : 0.55F);
        view::draw_heading(painter, tr("Your speed"), tr("For Classic's hint and review"));
        menu().draw(painter, rows(), page.menu, compact_menu);
        painter.paragraph(tr("The engine suggests only what you could reach in time. It steers without the "
                             "next piece until "
                             "your reaction time has passed."),
                          {page.card.x, page.card.y + 22}, style::body.in(colour::muted), page.card.w);
    }

  private:
    Rows rows() override {
        store::Choices& choices = shell().files().choices();
        const Hands hands = play::classic_hands(choices);
        const auto change_taps = [&choices, hands](int by) {
            constexpr std::array rates{0, 6, 8, 10, 12, 15, 20, 30};
            const auto now = std::ranges::lower_bound(rates, hands.taps_a_second) - rates.begin();
            play::set_classic_hands(choices,
                                    {rates[(now + by + rates.size()) % rates.size()], hands.reaction});
        };
        const auto change_reaction = [&choices, hands](int by) {
            play::set_classic_hands(choices,
                                    {hands.taps_a_second, std::clamp(hands.reaction + 50 * by, 0, 1000)});
        };
        return {{.label = tr("Moving"), .value = taps_text(hands), .adjust = change_taps},
                {.label = tr("Reaction"), .value = tr("{} ms", hands.reaction), .adjust = change_reaction}};
    }
};

} // namespace

std::string hands_text(Shell& shell) {
    const Hands hands = play::classic_hands(shell.files().choices());
    return fmt::format("{}, {}", taps_text(hands), tr("{} ms", hands.reaction));
}

std::unique_ptr<Screen> hands_screen(Shell& shell) {
    return std::make_unique<HandsScreen>(shell);
}

} // namespace ochimono::ui
