#pragma once

#include "ochimono/engine/journey/stages.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/play/request.hpp"
#include "ochimono/store/player_files.hpp"

namespace ochimono::play {

/// How far the player has come on the Journey. Lessons, puzzles and rivals count wherever they were passed.
class JourneyProgress {
  public:
    using Stage = engine::journey::Stage;
    using Stars = engine::journey::Stars;

    explicit JourneyProgress(store::PlayerFiles& files) : files_(&files) {}

    [[nodiscard]] Stars stars(const Stage& stage) const;
    [[nodiscard]] int total() const;
    /// A star opens the next two stages, so that no one stage blocks the way.
    [[nodiscard]] bool is_open(const Stage& stage) const;
    [[nodiscard]] bool is_unfinished(const Stage& stage) const;
    /// The one that was left, or else the first with no star past the furthest that was cleared. After the
    /// last come those that were skipped, and then those that have stars to give.
    [[nodiscard]] const Stage& next() const;

    /// The game of a challenge: its unfinished try, or a new one.
    [[nodiscard]] GameRequest request_for(const Stage& stage) const;

    /// A try has ended. Stars are only ever added.
    void note_result(const Stage& stage, Stars earned) const;
    /// Keeps a try, to go on with after a break or a kill.
    void note_unfinished(const Stage& stage, const game::Session& session) const;

  private:
    store::PlayerFiles* files_;
};

} // namespace ochimono::play
