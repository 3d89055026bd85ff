#pragma once

#include "ochimono/store/notice.hpp"
#include "ochimono/store/record.hpp"

#include <atomic>
#include <stdexcept>

namespace ochimono::store {

class RecordTable;

struct NewerRecords : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A game that is on disk.
struct Saved {
    Record record;
    std::optional<Record> best_before{}; ///< with the same mode and options
    bool is_best = false;
};

/// The finished games in a data folder. Their replays are the truth, and records.db is an index of them: one
/// that is missing or damaged is made again. Each call takes the folder's lock and opens the database afresh,
/// so any number of copies of the game can share it.
///
/// Calls wait for the disk. They throw `NewerRecords`, or `std::runtime_error` if it cannot be used.
class Records {
  public:
    Records(const std::string& folder, Notify notify);

    /// Keeps a replay and then its record. Saving under the same name again changes nothing.
    Saved save(const std::string& name, const game::Replay& replay, const game::Match& match);

    /// Of two equal games the earlier is the best.
    std::optional<Record> best(const game::Mode& mode, const std::string& options);

    /// One for each set of options that has been played.
    std::vector<Record> bests(const game::Mode& mode);

    /// The latest games that could have been that best, oldest first.
    std::vector<Record> progress(const game::Mode& mode, const std::string& options, int most);

    /// Newest first. A null mode means every mode.
    std::vector<Record> history(const game::Mode* mode, std::int64_t skip, std::int64_t most);
    std::int64_t count(const game::Mode* mode);

    /// Finds out now whether the database needs making again, and does so.
    void check();

    /// From any thread: cuts a rebuild short. The next start takes it up.
    void stop() { stopping_ = true; }

    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] std::string replay_path(const std::string& name) const;

  private:
    using Work = std::function<void(RecordTable&)>;

    void use(const Work& work);
    void open(const Work& work);
    void rebuild();
    [[nodiscard]] Record record_from_replay(const std::string& name) const;

    std::string folder_;
    Notify notify_;
    std::optional<std::int64_t> listed_with_gaps_; // after a rebuild that the next start will try to finish
    std::atomic<bool> stopping_ = false;
};

/// The names, without `extension`, of such files in a folder, sorted. None if there is no such folder.
std::vector<std::string> names_in(const std::string& folder, std::string_view extension);

} // namespace ochimono::store
