#pragma once

#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// A menu is a list of these, made afresh whenever it is needed, so it can never be out of date.
struct Row {
    std::string label;
    std::function<void()> choose{};
    std::string note{};                ///< small, on the right, while the row is selected
    std::string detail{};              ///< small, under the label
    std::string value{};               ///< on the right; between arrows if it can be adjusted
    std::function<void(int)> adjust{}; ///< by -1 or 1. With no `choose`, choosing adjusts by 1.
};

using Rows = std::vector<Row>;

struct MenuStyle {
    float pitch = 60;
    float size = 30;

    /// By touch, a row is as high as a fingertip.
    [[nodiscard]] MenuStyle on(const Painter& painter) const {
        return painter.fingertip() > 0
                   ? MenuStyle{std::max(pitch, painter.fingertip()), std::max(size, 28.0F)}
                   : *this;
    }

    /// For a card that fits round its rows. By touch they are tall, and so stand in pairs.
    [[nodiscard]] float height_of(const Painter& painter, const Rows& rows) const {
        return on(painter).pitch * view::real(painter.fingertip() > 0 ? (rows.size() + 1) / 2 : rows.size());
    }
};

inline constexpr MenuStyle compact_menu{50, 22};

/// The selection and scrolling of a list of rows, by keyboard, pad or mouse.
class Menu {
  public:
    /// True if the signal was the menu's.
    bool handle(Shell& shell, const Signal& signal, const Rows& rows);

    /// Scrolls if the rows do not all fit in `area`.
    void draw(Painter& painter, const Rows& rows, Box area, MenuStyle look = {});

    [[nodiscard]] int selected() const { return selected_; }
    void select(int index) { selected_ = index; }

    /// Where a row was last drawn, if it was in sight.
    [[nodiscard]] std::optional<Box> place_of(int index) const;

  private:
    bool handle_pointer(Shell& shell, const Signal& signal, const Rows& rows);
    void move_to(Shell& shell, int index);

    int selected_ = 0;
    std::optional<int> pointed_at_; // It is selected once the pointer rests.
    int first_shown_ = 0;
    std::vector<Box> places_; // from `first_shown_`
};

/// A screen that is mainly one menu, which Esc leaves.
class MenuScreen : public Screen {
  public:
    using Screen::Screen;

    void handle(const Signal& signal) override;
    std::vector<Shortcut> shortcuts() override;

  protected:
    virtual Rows rows() = 0;
    virtual void back();

    Menu& menu() { return menu_; }

  private:
    Menu menu_;
};

/// The places of a page under a heading: a menu and a card, side by side or, on a tall screen, one over the
/// other.
struct Page {
    Box menu;
    Box card;

    /// `menu_share` is of the width, or on a tall screen of the height.
    static Page of(const Painter& painter, float menu_share = 0.5F);
};

} // namespace ochimono::ui
