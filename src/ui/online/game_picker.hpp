#pragma once

#include "ochimono/net/client.hpp"
#include "ochimono/ui/kit/menu.hpp"

namespace ochimono::ui {

/// The game that a new room starts with: the one that the player last picked.
game::Replay last_room_game(Shell& shell);

/// The host's rows of the room's menu: the game, and whatever that game leaves open.
class GamePicker {
  public:
    GamePicker(Shell& shell, net::Client& client) : shell_(shell), client_(client) {}

    Rows rows();

  private:
    [[nodiscard]] const game::Replay& game() const;
    Row mode_row();
    Row number_row(std::string label, std::vector<int> numbers, int now,
                   std::function<void(game::Setup&, int)> set);
    void pick(const game::Replay& picked);

    Shell& shell_;
    net::Client& client_;
    game::Replay picked_;
    Tick picked_until_ = 0;
};

} // namespace ochimono::ui
