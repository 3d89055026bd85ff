#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/replay.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/compressed_text.hpp"
#include "ochimono/store/notice.hpp"

#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>

namespace ochimono::store {

inline constexpr std::size_t largest_journal = std::size_t{64} << 20; ///< In bytes.

/// What has happened in a game since the entry before.
struct JournalEntry {
    std::size_t keep = 0;        ///< How many earlier inputs still stand. An undo drops some.
    std::vector<Input> inputs{}; ///< The inputs that follow the kept ones.
    Tick end = 0;
    bool assisted = false;
    game::TouchPlay touch = game::TouchPlay::none;
    std::string finished{};                 ///< The date. Only a finished game's last entry has it.
    std::optional<game::Outcome> outcome{}; ///< In the last entry of an online game.
};

/// A game as its journal tells it.
struct JournalContent {
    game::Replay replay;         ///< It has a date if the game finished.
    std::size_t valid_bytes = 0; ///< Whatever follows these was torn by a crash.
};

/// The first line is a replay with no inputs, and each further line is an entry. Reading stops at the first
/// line that is not whole. Nothing if no entry was ever written. Throws `DamagedJournal`, `NewerVersion`,
/// or `BadInput` for a journal that is well formed but cannot be played. The text must outlive the work.
Work<std::optional<JournalContent>> parse_journal(std::string_view text);

struct DamagedJournal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The file of one game in progress, which only grows. It is locked for as long as this lives, which is how
/// another copy of the game tells a game being played from one that was left. Its whole text is kept in
/// memory too, compressed, so that it can be written again. Any thread may use it.
class Journal {
  public:
    /// For a new game. Nothing is written before the first entry.
    Journal(std::string path, const game::Replay& start);

    /// Opens a game that was left, and puts it in `replay`. Null if another copy of the game holds the file
    /// or has removed it. Throws as `parse_journal` does, or `std::system_error`.
    static Work<std::shared_ptr<Journal>> reopen(std::string path, game::Replay& replay);

    /// Adds an entry in memory only.
    void add(const JournalEntry& entry);

    /// Every entry is on disk when this returns, even if the file had been deleted or swapped for an older
    /// copy. If it throws, it can be called again.
    void write();

    /// The game up to the last entry, written or not.
    [[nodiscard]] game::Replay replay() const;
    [[nodiscard]] const std::string& path() const { return path_; }

    /// Releases the file, so that the game can be continued.
    void close();

    /// Nothing is written after this.
    void remove();

  private:
    explicit Journal(std::string path) : path_(std::move(path)) {}

    void take_file();

    mutable std::mutex mutex_;
    std::string path_;
    std::optional<os::LockedFile> file_;
    CompressedText text_;
    std::size_t written_ = 0; // How much of the text is in the file.
    bool removed_ = false;
};

/// A game that was left, as listed without reopening its journal.
struct LeftGame {
    std::string name;
    const game::Mode* mode;
    Tick time;
    bool finished; ///< It is over, or was online and so cannot go on here, and has yet to reach the records.
    bool assisted;
    std::optional<std::string> custom_name{}; ///< of its rules, if they are custom

    bool operator==(const LeftGame&) const = default;
};

LeftGame left_game(std::string name, const game::Replay& replay);

/// Each stay in an online match has a journal of its own, and they all lead to one record.
std::string online_journal_name(const game::Mode& mode, std::uint64_t match_id);
std::string record_name(const std::string& journal_name);

std::string journal_path(const std::string& folder, const std::string& name);

/// The journals in a data folder that no copy of the game holds, the most recently played first. A
/// damaged one is set aside.
Work<std::vector<LeftGame>> left_games(std::string folder, NoticeHandler notify);

} // namespace ochimono::store
