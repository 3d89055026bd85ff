#pragma once

#include "ochimono/engine/classic/search.hpp"
#include "ochimono/game/source.hpp"

namespace ochimono::engine::classic {

/// Plays Classic by tapping keys. Until its reaction time has passed, it steers as if it could not see the
/// next piece.
class Player final : public game::Source {
  public:
    /// `hands` must tap. The first piece goes straight to `first`, if that is given and in reach.
    explicit Player(Hands hands, std::optional<Placement> first = {}) : hands_(hands), first_(first) {}

    std::vector<Input> inputs_for(const game::Match& match) override;

  private:
    void think(const tetris::Classic& game);

    Hands hands_;
    std::optional<Placement> first_;
    int pieces_ = -1;
    int reaction_ = 0;
    std::optional<Descent> descent_; // none if the piece is stuck
    Decision decision_;
    Falling piece_;
};

/// One game, until it tops out or reaches level 29.
game::Session play_to_last_level(Hands hands, std::uint32_t seed, int first_level = 18);

} // namespace ochimono::engine::classic
