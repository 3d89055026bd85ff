#pragma once

#include "ochimono/store/archive.hpp"

namespace ochimono::store {

/// Follows one game as it is played and has it written down. No call waits for the disk. A game ends with
/// one of `finish`, `leave` and `abandon`, and calls after that do nothing. If the process dies instead, the
/// game can be continued, or if it was online, the next start makes a record of it.
class GameSaver {
  public:
    /// At most this much play is ever waiting to be handed to the journal.
    static constexpr Tick interval = 400;

    explicit GameSaver(Archive& archive);
    GameSaver(Archive& archive, const Resumed& game);
    /// For an online match. It has one record however often it is saved, from however many processes.
    GameSaver(Archive& archive, const game::Mode& mode, std::uint64_t match_id);

    /// Call every frame. The session may have been cut back since.
    void follow(const game::Session& session);

    /// As `follow`, but hands over everything at once. Call it on a pause.
    void flush(const game::Session& session);
    void flush(const game::Replay& recording);

    /// The answer comes once the replay and the record are on disk.
    os::Answer<Saved> finish(const game::Session& session);
    os::Answer<Saved> finish(const game::Replay& recording);

    /// Keeps the game for Continue, where it replaces the games of its mode that were waiting when it began.
    /// An assisted game replaces only assisted ones. One with no input is dropped, unless its board was drawn
    /// or pasted.
    void leave(const game::Session& session);

    /// For a restart. A game of a minute or more is kept as a replay, in case the key was a slip.
    void abandon(const game::Session& session);

  private:
    /// Enough of the inputs that the journal has to tell how many still stand, without a second copy of them.
    class Written {
      public:
        /// How many of these it had already, or a few less after an undo. It then has exactly these.
        std::size_t replace(std::span<const Input> inputs);

      private:
        std::vector<std::uint64_t> block_sums_;
        std::vector<Input> rest_; // what follows the last whole block
    };

    void close();
    os::Answer<Saved> save(game::Replay recording, const game::Match& match);
    void write(const game::Replay& replay, Tick now, const std::string& finished);

    Archive* archive_;
    std::string name_;
    std::shared_ptr<Journal> journal_;
    os::Answer<std::vector<LeftGame>> waiting_before_; // What Continue offered when this game began.
    Written written_;
    Tick now_ = 0; // The match's clock at the last entry.
    bool assisted_ = false;
    bool done_ = false;
};

} // namespace ochimono::store
