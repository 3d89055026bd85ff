#pragma once

#include "ochimono/store/accuracies.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/store/choices.hpp"
#include "ochimono/store/custom_games.hpp"
#include "ochimono/store/document.hpp"
#include "ochimono/store/journey.hpp"
#include "ochimono/store/learning.hpp"
#include "ochimono/store/puzzle_progress.hpp"
#include "ochimono/store/settings_file.hpp"

namespace ochimono::store {

/// Everything that the game keeps for a player. Screens read and change it in memory, and the files follow in
/// the background, so no frame waits for a lock or a sync. Use it from one thread.
class PlayerFiles {
  public:
    static constexpr Tick retry_interval = 3 * one_second;

    /// Reads the small files at once. The executor must outlive this object.
    PlayerFiles(const os::Folders& folders, os::Executor& executor, ButtonNamer namer);
    ~PlayerFiles() { finish(); }
    PlayerFiles(const PlayerFiles&) = delete;
    PlayerFiles& operator=(const PlayerFiles&) = delete;

    Archive& games() { return games_; }
    [[nodiscard]] const Documents& documents() const { return documents_; }

    // Changes to the settings and the choices stay in memory until `save`. Those that another copy of the
    // game makes do not show here, or one window would follow the other into fullscreen.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    void set_settings(const Settings& settings) { settings_ = settings; }
    Choices& choices() { return choices_; }

    /// Hands what has changed to the background.
    void save();

    /// Call it every frame. Every few seconds, it tries again whatever could not be saved.
    void retry_failed_saves(Tick now);
    /// When that call next has something to do, if ever.
    [[nodiscard]] std::optional<Tick> next_retry() const { return next_retry_; }

    [[nodiscard]] const PuzzleProgress& progress() const { return progress_.value(); }
    [[nodiscard]] bool progress_is_readable() const { return progress_.is_readable(); }
    void change_progress(Document<PuzzleProgress>::Change change) { progress_.change(std::move(change)); }
    void reload_progress() { progress_.reload(); }

    [[nodiscard]] const CustomGames& custom_games() const { return custom_games_.value(); }
    /// A menu that had chosen the game follows it to its new name.
    void change_custom_games(const CustomChange& change);

    [[nodiscard]] const Learning& learning() const { return learning_.value(); }
    void change_learning(Document<Learning>::Change change) { learning_.change(std::move(change)); }

    [[nodiscard]] const Accuracies& accuracies() const { return accuracies_.value(); }
    void note_accuracy(const std::string& record, int accuracy) {
        accuracies_.change([=](Accuracies& all) { all[record] = accuracy; });
    }

    [[nodiscard]] const Journey& journey() const { return journey_.value(); }
    void change_journey(Document<Journey>::Change change) { journey_.change(std::move(change)); }
    /// Does nothing while the file cannot be written, since the tries would pile up in memory.
    void keep_journey_try(Journey::Unfinished left);

    /// For after an import: waits for the small files to be read again, and looks for new games.
    void reload();
    /// How often that has happened, for whoever else holds a copy of a file.
    [[nodiscard]] int reloads() const { return reloads_; }

    /// Call it every frame. It also takes in what the background has read.
    std::vector<Notice> take_notices();

    /// For quitting: saves, and waits for everything. Notices can still be taken afterwards.
    void finish();

  private:
    void take_settings_and_choices();
    void poll();

    ButtonNamer namer_;
    Documents documents_;
    Archive games_;
    std::optional<Tick> next_retry_;
    int reloads_ = 0;

    // The one list of the small files. A line here has a file loaded, saved, exported and imported.
    Document<ParsedSettings> settings_file_{documents_, settings_format(namer_)};
    Document<Choices::Values> choices_file_{documents_, choices_format()};
    Document<PuzzleProgress> progress_{documents_, progress_format()};
    Document<Accuracies> accuracies_{documents_, accuracies_format()};
    Document<CustomGames> custom_games_{documents_, custom_games_format()};
    Document<Learning> learning_{documents_, learning_format()};
    Document<Journey> journey_{documents_, journey_format()};

    Settings settings_;
    Settings saved_settings_; // As they were at the last `save`.
    Choices choices_;
};

} // namespace ochimono::store
