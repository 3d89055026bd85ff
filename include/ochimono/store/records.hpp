#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/store/notice.hpp"
#include "ochimono/store/record.hpp"

#include <atomic>
#include <memory>
#include <stdexcept>

namespace ochimono::store {

class RecordTable;

/// records.db is from a later release. It is left untouched.
struct NewerRecords : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A game that is on disk.
struct Saved {
    Record record;
    std::optional<Record> best_before{}; ///< The earlier personal best in the same mode and options.
    bool is_best = false;
};

/// One game that stands for all with its mode, options and outcome.
struct Repeated {
    Record record;
    std::int64_t times = 1;
};

/// The finished games in a data folder. Their replays are the truth, and records.db is an index of them: one
/// that is missing or damaged is made again. Each call takes the folder's lock and opens the database afresh,
/// so any number of copies of the game can share it.
///
/// Calls wait for the disk. They throw `NewerRecords`, or `std::runtime_error` if it cannot be used.
class Records {
  public:
    Records(const std::string& folder, NoticeHandler notify);

    /// Keeps a replay and then its record. Saving under the same name again changes nothing, but that an
    /// online match replaces a recording of itself that does not tell more.
    Saved save(const std::string& name, const game::Replay& replay, const game::Match& match);
    /// The same, with the replay's text made already.
    Saved save(const std::string& name, const game::Replay& replay, const game::Match& match,
               const std::string& replay_text);

    /// Writes a replay's text in place of any that has the record's name, and then the record.
    void replace(const Record& record, const std::string& replay_text);

    /// The personal best. Of two equal games, the earlier wins.
    std::optional<Record> best(const game::Mode& mode, const std::string& options);

    /// The personal best for each set of options that has been played.
    std::vector<Record> bests(const game::Mode& mode);

    /// The latest games that competed for that personal best, oldest first.
    std::vector<Record> progress(const game::Mode& mode, const std::string& options, int most);

    /// Newest first. A null mode means every mode.
    std::vector<Record> history(const game::Mode* mode, std::int64_t skip, std::int64_t most);
    std::int64_t count(const game::Mode* mode);
    /// The start of the history, a page to a slice.
    Work<std::vector<Record>> latest(const game::Mode* mode, int most);

    /// The same for the games with one `Record::source`.
    std::vector<Record> history_from(std::string_view source, std::int64_t skip, std::int64_t most);
    std::int64_t count_from(std::string_view source);

    /// Every match and race that was not assisted. Like games that lie far apart are listed apart.
    Work<std::vector<Repeated>> matches();

    /// Finds out now whether the database is damaged or lacks any replay, and mends it.
    Work<> check();

    /// Finishes a rebuild, if one is due, so that the calls that follow are quick.
    Work<> complete();

    /// How far a rebuild has come, while one runs. Any thread may ask.
    [[nodiscard]] std::optional<int> rebuilt_percent() const;

    /// From now on the index is made in memory, and records.db is left alone.
    void index_in_memory();

    /// Runs `calls`, which use this object. If one of them needs a rebuild, it is interrupted, the rebuild
    /// runs a replay to a slice, and `calls` runs again from its start.
    Work<> run_in_slices(std::function<void()> calls);

    /// Cuts a rebuild short, from any thread. The next start carries it on.
    void stop_rebuilding() { stopping_ = true; }

    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] std::string replay_path(const std::string& name) const;

  private:
    using TableJob = std::function<void(RecordTable&)>;

    [[nodiscard]] bool is_unused() const;
    void use(const TableJob& job);
    void open(const TableJob& job);
    Work<> rebuild();
    Work<std::vector<std::string>> replay_names() const;
    Work<Record> record_from_replay(const std::string& name) const;

    std::string folder_;
    NoticeHandler notify_;
    std::shared_ptr<RecordTable> in_memory_;
    // How many games were listed by a rebuild that had to skip some. The next start tries those again.
    std::optional<std::int64_t> listed_with_gaps_;
    bool interrupt_for_rebuild_ = false;
    std::atomic<bool> stopping_ = false;
    std::atomic<int> rebuilt_percent_ = -1;
};

} // namespace ochimono::store
