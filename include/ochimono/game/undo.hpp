#pragma once

#include "ochimono/game/session.hpp"

namespace ochimono::game {

/// Takes back a session's moves and holds, and makes them again. Either leaves the session cut there and
/// marked as assisted, so that its recording is the game as it finally went. Use a fresh one for each game.
class Undo {
  public:
    /// False if there is no move to take back.
    bool undo(Session& session);

    /// False if there is none to make again, as after any new move.
    bool redo(Session& session);

  private:
    [[nodiscard]] bool has_no_new_move(const Session& session) const;
    void go_to(Session& session, Tick tick);

    std::optional<Session> before_undo_; // the game as it was before the first undo
    std::size_t steps_ = 0;              // how far along that game the session was left
};

} // namespace ochimono::game
