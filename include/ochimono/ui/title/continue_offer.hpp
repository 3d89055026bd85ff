#pragma once

#include "ochimono/store/archive.hpp"
#include "ochimono/ui/kit/card_picker.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/title/game_resumer.hpp"

namespace ochimono::ui {

/// The title's Continue, which is there while a game is waiting.
class ContinueOffer {
  public:
    explicit ContinueOffer(Shell& shell);

    /// Asks again which games are waiting.
    void look();

    /// Takes in the answer. A new offer is selected, and one that goes leaves the selection on its row.
    void update(CardPicker& menu);

    Rows ahead_of(Rows others);

    /// How many games are unfinished, or 0 if Continue reaches all that there are.
    [[nodiscard]] std::size_t unfinished_to_list() const { return to_list_; }

  private:
    Shell& shell_;
    os::Answer<std::vector<store::LeftGame>> waiting_;
    os::Answer<std::vector<std::string>> given_up_;
    std::optional<store::LeftGame> offered_;
    std::size_t to_list_ = 0;
    GameResumer resumer_;
};

} // namespace ochimono::ui
