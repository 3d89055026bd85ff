#pragma once

#include "ochimono/store/archive.hpp"

namespace ochimono::store {

/// Follows one game as it is played and has it written down. No call waits for the disk. A game ends with
/// one of `finish`, `leave` and `abandon`, and calls after that do nothing. If the process dies instead, the
/// game can be continued.
class Keeper {
  public:
    /// The most play that has not been handed to the disk.
    static constexpr Tick interval = 400;

    explicit Keeper(Archive& archive);
    Keeper(Archive& archive, const Resumed& game);

    /// Call every frame. The session may have been cut back since.
    void follow(const game::Session& session);

    /// As `follow`, but leaves nothing for later: for a pause.
    void flush(const game::Session& session);

    /// The answer comes once the replay and the record are on disk.
    Answer<Saved> finish(const game::Session& session);

    /// Keeps the game for Continue, in the place of any of its mode that were waiting when it began.
    /// An assisted game takes the place only of assisted ones.
    void leave(const game::Session& session);

    /// For a restart. A game of some length is kept as an unfinished replay, in case the key was a slip.
    void abandon(const game::Session& session);

  private:
    void close();
    void write(const game::Session& session, std::string finished);

    Archive* archive_;
    std::string name_;
    std::shared_ptr<Journal> journal_;
    Answer<std::vector<LeftGame>> waiting_before_;
    std::vector<Input> inputs_; // as the journal has them
    Tick now_ = 0;              // the match's, at the last entry
    bool assisted_ = false;
    bool done_ = false;
};

} // namespace ochimono::store
