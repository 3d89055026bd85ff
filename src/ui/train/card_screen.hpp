#pragma once

#include "ochimono/tetris/setup.hpp"
#include "ochimono/ui/kit/card_picker.hpp"

#include <memory>

namespace ochimono::ui {

/// One way to practise.
struct PracticeCard {
    std::string title;
    std::string blurb;
    tetris::Rows picture; ///< a few cells, or balls by their digits
    std::function<std::unique_ptr<Screen>()> open;
    std::string status{}; ///< how the player stands in it
};

/// A heading over a few cards, in two columns or on a tall screen in one.
class CardScreen : public Screen {
  public:
    CardScreen(Shell& owner, std::string title, std::string subtitle)
        : Screen(owner), title_(std::move(title)), subtitle_(std::move(subtitle)) {}

    void handle(const Signal& signal) override;
    void draw(Painter& painter) override;
    std::vector<Shortcut> shortcuts() override;

  protected:
    virtual std::vector<PracticeCard> cards() = 0;

    /// Whether the hints should offer what goes with this card. A finger opens a card without selecting it.
    [[nodiscard]] bool attends_to(int card) const;

  private:
    std::string title_;
    std::string subtitle_;
    CardPicker picker_{CardPicker::Lines::rows};
    int columns_ = 2;
};

} // namespace ochimono::ui
