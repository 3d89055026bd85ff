#pragma once

#include "ochimono/tetris/variation.hpp"
#include "ochimono/ui/kit/menu.hpp"

namespace ochimono::ui {

/// The presets, and then the player's own.
std::vector<tetris::Variation> custom_games(Shell& shell);

/// A preset's name is translated, and a player's is left as it is. With no custom game it is "Standard".
std::string rules_name(const std::optional<tetris::Variation>& custom);

/// The choice between the standard rules and a custom game's, for a mode that `may_be_custom`.
class RulesChoice {
  public:
    /// It is remembered under `key` among the player's choices.
    RulesChoice(Shell& shell, std::string key) : shell_(&shell), key_(std::move(key)) {}

    /// What goes into `tetris::Setup::custom`. Nothing if the game that was chosen is no longer there.
    [[nodiscard]] std::optional<tetris::Variation> chosen() const;
    void step(int by) const;

    /// A row that steps through them.
    [[nodiscard]] Row row() const;

  private:
    Shell* shell_;
    std::string key_;
};

} // namespace ochimono::ui
