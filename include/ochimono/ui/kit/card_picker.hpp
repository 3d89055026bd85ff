#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <span>

namespace ochimono::ui {

/// The selection among cards that stand in lines, by keyboard, pad, mouse or finger. They are counted through
/// all the lines, and the screen that has them draws them.
class CardPicker {
  public:
    enum class Lines : std::uint8_t { rows, columns };

    explicit CardPicker(Lines lines) : lines_(lines) {}

    /// `lengths` has the number of cards in each line. True if the selected card is chosen.
    bool handle(Shell& shell, const Signal& signal, std::span<const int> lengths);

    [[nodiscard]] int selected() const { return selected_; }
    void select(int index) { selected_ = index; }

    /// Notes where a card is, and draws what lies under its words. One that is `bare` has no frame. True if
    /// it is the selected one, which is light.
    bool draw(Painter& painter, int index, Box place, bool bare = false);

  private:
    [[nodiscard]] int neighbour(Nav direction, std::span<const int> lengths) const;
    void move_to(Shell& shell, int index);

    Lines lines_;
    int selected_ = 0;
    std::optional<int> pointed_at_; // It is selected once the pointer rests.
    std::vector<Box> places_;
};

} // namespace ochimono::ui
