#pragma once

#include "ochimono/engine/learn/mistakes.hpp"
#include "ochimono/store/player_files.hpp"

namespace ochimono::play {

/// Goes over the player's latest Modern games in the background, one at a time, and keeps what it finds in
/// their files. Destroying it loses only the game in hand.
class Coach {
  public:
    Coach(store::PlayerFiles& files, os::Executor& executor);

    /// Call every frame.
    void update(int today);

    [[nodiscard]] bool busy() const { return !listed_ || !waiting_.empty(); }
    [[nodiscard]] std::size_t games_left() const { return waiting_.size(); }

  private:
    void study(int today);

    store::PlayerFiles& files_;
    os::Executor& executor_;
    os::Answer<std::vector<store::Record>> latest_;
    bool listed_ = false;
    std::vector<store::Record> waiting_; // The last is in hand.
    std::optional<os::Answer<game::Replay>> replay_;
    std::optional<engine::Reviewer> reviewer_;
    std::optional<os::Answer<std::vector<store::Learning::Puzzle>>> puzzles_;
};

/// One kind of fault.
struct Weakness {
    engine::Fault fault; ///< the costliest of its kind
    int percent;         ///< of all that was lost
};

/// Over the games that have been studied, the costliest first.
std::vector<Weakness> weaknesses_in(const store::Learning& learning);

/// Nothing if the file's position and answer do not go together.
std::optional<engine::learn::Exercise> exercise_of(const store::Learning::Puzzle& puzzle);

} // namespace ochimono::play
