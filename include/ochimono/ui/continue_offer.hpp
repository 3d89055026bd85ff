#pragma once

#include "ochimono/store/answer.hpp"
#include "ochimono/store/journal.hpp"
#include "ochimono/ui/menu.hpp"

namespace ochimono::ui {

/// The title's Continue, which is there while a game is waiting.
class ContinueOffer {
  public:
    explicit ContinueOffer(Shell& shell);

    /// Asks again which games are waiting.
    void look();

    /// Takes in the answer. A new offer is selected, and one that goes leaves the selection on its row.
    void update(Menu& menu);

    Rows ahead_of(Rows others);

  private:
    void take_up();

    Shell& shell_;
    store::Answer<std::vector<store::LeftGame>> waiting_;
    std::optional<store::LeftGame> offered_;
};

} // namespace ochimono::ui
