#pragma once

#include "ochimono/os/folders.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/store/choices.hpp"
#include "ochimono/store/custom_games.hpp"
#include "ochimono/store/learning.hpp"
#include "ochimono/store/puzzle_progress.hpp"
#include "ochimono/store/settings_file.hpp"

#include <deque>

namespace ochimono::store {

/// Everything that the game keeps for a player. Screens read and change it in memory, and the files follow in
/// the background, so no frame waits for a lock or a sync. Use it from one thread.
class PlayerFiles {
  public:
    using ProgressChange = std::function<void(PuzzleProgress&)>;

    static constexpr Tick retry_interval = 3 * one_second;

    /// Reads the settings, and the other small files at once. The executor must outlive
    /// this object.
    PlayerFiles(const os::Folders& folders, os::Executor& executor, const ButtonNamer& namer);
    ~PlayerFiles() { finish(); }
    PlayerFiles(const PlayerFiles&) = delete;
    PlayerFiles& operator=(const PlayerFiles&) = delete;

    Archive& games() { return games_; }

    // Changes to the settings and the choices stay in memory until `save`.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    void set_settings(const Settings& settings) { settings_ = settings; }
    Choices& choices() { return choices_; }

    /// Hands what has changed to the background.
    void save();

    /// Call it every frame. Every few seconds, it tries again whatever could not be saved.
    void retry_failed_saves(Tick now);
    /// When that call next has something to do, if ever.
    [[nodiscard]] std::optional<Tick> next_retry() const { return next_retry_; }

    [[nodiscard]] const PuzzleProgress& progress() const { return progress_; }
    /// False if the file was damaged or from a newer version when it was last read.
    [[nodiscard]] bool progress_is_readable() const { return progress_is_readable_; }

    /// Applies `change` to `progress()` now, and to the file in the background. It is called again later,
    /// on any thread, so it must capture by value.
    void change_progress(ProgressChange change);

    /// Reads the file in the background, to pick up another copy's changes or to report that it is
    /// unreadable.
    void reload_progress() { update_progress_file(nullptr); }

    [[nodiscard]] const CustomGames& custom_games() const { return custom_games_; }
    /// Changes them now, and the file in the background.
    void change_custom_games(CustomChange change);

    [[nodiscard]] const Learning& learning() const { return learning_; }
    /// As `change_progress`.
    void change_learning(LearningChange change);

    /// Call it every frame. It also takes in what the background has read.
    std::vector<Notice> take_notices();

    /// For quitting: saves, and waits for everything. Notices can still be taken afterwards.
    void finish();

  private:
    struct ProgressJob {
        ProgressChange change;             ///< Null for a reload.
        os::Answer<PuzzleProgress> result; ///< The file with the unsaved changes, unless it is unreadable.
    };

    void update_progress_file(ProgressChange change);
    void write_progress();
    void apply_unsaved_progress(PuzzleProgress& progress) const;
    void take_in_progress();

    os::Executor* executor_;
    std::string choices_path_;
    std::string progress_path_;
    std::string customs_path_;
    std::string learning_path_;
    NoticeQueue notices_;
    SaveAttempts saves_{*executor_, notices_};
    std::optional<Tick> next_retry_;
    Archive games_;

    Settings settings_;
    Choices choices_;
    bool choices_are_readable_ = true;
    CustomGames custom_games_;
    Learning learning_;
    PuzzleProgress progress_;
    bool progress_is_readable_ = true;
    std::deque<ProgressJob> progress_jobs_; // Those whose results are not yet taken in, oldest first.

    // After the constructor, only background jobs use these. Their lane is named by this object's address.
    SettingsFile settings_file_;
    Choices::Values unsaved_choices_;
    std::vector<ProgressChange> unsaved_progress_;
    std::vector<CustomChange> unsaved_customs_;
    std::vector<LearningChange> unsaved_learning_;
};

} // namespace ochimono::store
