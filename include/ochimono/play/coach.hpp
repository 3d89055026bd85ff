#pragma once

#include "ochimono/engine/drills/drill.hpp"
#include "ochimono/engine/review/review.hpp"
#include "ochimono/store/player_files.hpp"

namespace ochimono::play {

/// One kind of fault.
struct Weakness {
    engine::Fault fault; ///< the costliest of its kind
    int percent;         ///< of all that was lost
};

/// The player's own latest games under the Modern rules, the newest first.
Work<std::vector<store::Record>> games_to_study(store::Records& records);

/// Goes over the start of each of the player's latest Modern games in the background, the newest first. Each
/// drill goes into their files as soon as it is found.
class Coach {
  public:
    Coach(store::PlayerFiles& files, os::Executor& executor);

    /// Call every frame.
    void update(int today);

    [[nodiscard]] bool busy() const { return !listed_ || !waiting_.empty(); }
    [[nodiscard]] std::size_t games_left() const { return waiting_.size(); }
    /// Over the moves that have been judged so far, the costliest first.
    [[nodiscard]] std::vector<Weakness> weaknesses() const;

  private:
    /// True once the game in hand is done with.
    bool study(const game::Replay& replay, int today);
    void keep_drill(int today);

    store::PlayerFiles& files_;
    os::Executor& executor_;
    os::Answer<std::vector<store::Record>> latest_;
    bool listed_ = false;
    std::vector<store::Record> waiting_; // The last is in hand.
    std::optional<os::Answer<game::Replay>> replay_;

    struct GameInHand {
        engine::Reviewer reviewer;
        std::size_t next_move = 0;
        int drills = 0;
        std::optional<os::Answer<std::optional<engine::Drill>>> making{}; // from the move before the next
    };
    std::optional<GameInHand> in_hand_;
};

} // namespace ochimono::play
