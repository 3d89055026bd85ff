#pragma once

#include "ochimono/game/pace.hpp"
#include "ochimono/store/answer.hpp"
#include "ochimono/store/records.hpp"
#include "ochimono/view/widgets.hpp"

namespace ochimono::store {
class Archive;
}

namespace ochimono::ui {

/// How a game stands against the player's records. Each part comes when the disk has answered.
struct Standing {
    store::Answer<game::Pace> best_pace; ///< of the best before this game; empty if there is none
    store::Answer<store::Saved> saved;   ///< once the game has finished

    static Standing before(store::Archive& archive, const game::Replay& start);

    /// The live split, in a race against the clock that has a best.
    [[nodiscard]] std::optional<view::Readout> against_best(const game::Session& session) const;
};

} // namespace ochimono::ui
