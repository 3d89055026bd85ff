#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <optional>
#include <vector>

namespace ochimono::ui {

/// What stands in for the key hints by touch: a screen's shortcuts as buttons, in a strip of their own that
/// nothing covers. The way back is always first, and the way on is amber. Those that do not fit are on
/// further pages.
class TouchBar {
  public:
    void draw(Painter& painter, const std::vector<Shortcut>& shortcuts, bool can_go_back);

    /// Whether a finger is on one of its buttons, or came down there. A game gets the rest of the strip.
    [[nodiscard]] bool takes(const Signal& finger) const;

    /// Gives the key that a button stands for, once a finger has come down and lifted on it.
    std::optional<std::string> follow(const Signal& finger);

    /// For a new screen.
    void reset();

  private:
    struct Button {
        std::string key;
        std::string text;
        std::string_view art{};
        Box place{};
    };

    static std::vector<Button> buttons_for(const std::vector<Shortcut>& shortcuts, bool can_go_back);
    void keep_one_page(int room);
    [[nodiscard]] const Button* button_at(Vec at) const;

    Box strip_;
    std::vector<Button> buttons_;
    int page_ = 0;
    std::optional<int> finger_;
    std::string pressed_;
};

} // namespace ochimono::ui
