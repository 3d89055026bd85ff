#pragma once

#include "ochimono/store/imported_games.hpp"
#include "ochimono/store/transfer.hpp"

namespace ochimono::store {

/// What a file is to an import, going by its name and its first bytes.
enum class ImportKind : std::uint8_t { unknown, game, zip, folder };

ImportKind import_kind(const std::string& path);

/// A file, a folder, or a text that was pasted.
struct ImportSource {
    std::string path; ///< For a text, what to call it.
    std::optional<std::string> text{};
};

struct ImportReport {
    std::vector<ImportedGame> games{};    ///< From other games, with those that were here already.
    std::optional<TransferReport> zips{}; ///< The sum of all that could be opened.
    std::vector<std::string> refused{};   ///< A line for each file or round, with its name and the cause.
};

/// Brings in other games' replays and zips of ours, one file at a time, in the background. A file that is
/// refused stops no other. Use it from one thread.
class Importer {
  public:
    Importer(PlayerFiles& files, std::vector<ImportSource> sources, ButtonNamer namer);

    /// Call it every frame. True once there is nothing more to do.
    bool update();
    /// Waits for the end.
    void finish();
    /// What has come in stays, and importing the same files again adds the rest.
    void stop();

    [[nodiscard]] std::size_t files_done() const { return done_; }
    [[nodiscard]] std::size_t files_in_all() const { return steps_.size(); }
    /// Of all the files, with the share of the one in hand.
    [[nodiscard]] int percent() const;
    [[nodiscard]] const ImportReport& report() const { return report_; }

  private:
    struct Step {
        ImportSource source;
        ImportKind kind = ImportKind::game;
    };

    static Work<std::vector<Step>> plan(std::vector<ImportSource> sources);
    template <class Value, class Take>
    void await(const os::Answer<Value>& answer, const Take& take);
    void start_next_file();
    void take_game(ImportedGame imported, const std::string& file);
    void take_zip(const TransferReport& zip);

    /// The job that is running. Dropping this cancels it.
    struct Job {
        std::function<bool()> is_ready;
        std::function<int()> percent;
        std::function<void()> wait_and_take;
    };

    PlayerFiles* files_;
    ButtonNamer namer_;
    std::vector<Step> steps_;
    std::size_t started_ = 0;
    std::size_t done_ = 0;
    std::optional<Job> job_;
    bool zip_is_open_ = false; // It may have changed files of which the game holds copies.
    ImportReport report_;
};

} // namespace ochimono::store
