#pragma once

#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/menu.hpp"

namespace ochimono::ui {

/// What the player has chosen for a mode played alone: its length, its level and so on. It is remembered.
class ModeChoices {
  public:
    ModeChoices(Shell& shell, const game::Mode& mode) : shell_(&shell), mode_(&mode) {}

    [[nodiscard]] game::Setup setup() const;
    [[nodiscard]] int length() const;

    /// A row for each. The first is the one that most players want.
    [[nodiscard]] Rows rows() const;

  private:
    [[nodiscard]] std::string key(std::string_view option) const;
    [[nodiscard]] int chosen(std::string_view option, const std::vector<int>& offered, int usual) const;
    [[nodiscard]] Row stepping_row(std::string label, std::string_view option,
                                   const std::vector<int>& offered, int value) const;

    Shell* shell_;
    const game::Mode* mode_;
};

/// A mode's `choices`, and a seed, on a card over the screen. `play` is called once it has closed.
std::unique_ptr<Screen> mode_options_screen(Shell& shell, const game::Mode& mode,
                                            std::optional<std::uint32_t>& seed, std::function<void()> play,
                                            std::function<Rows()> choices);

} // namespace ochimono::ui
