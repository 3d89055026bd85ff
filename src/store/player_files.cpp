#include "ochimono/store/player_files.hpp"

#include "ochimono/core/text.hpp"

namespace ochimono::store {

PlayerFiles::PlayerFiles(const os::Folders& folders, os::Executor& executor, const ButtonNamer& namer)
    : executor_(&executor), choices_path_(folders.data + "/choices.json"),
      progress_path_(folders.data + "/puzzles.json"), customs_path_(folders.data + "/customs.json"),
      learning_path_(folders.data + "/learning.json"), games_(folders.data, executor),
      settings_file_(folders.config) {
    const ParsedSettings parsed = settings_file_.load(namer);
    settings_ = parsed.settings;
    for (const std::string& complaint : parsed.complaints) {
        notices_.add({Notice::Kind::plain, complaint});
    }
    const auto read_or_report = [this](const std::function<void()>& read) {
        try {
            read();
            return true;
        } catch (const BadInput& error) {
            notices_.add({Notice::Kind::plain, error.what()});
            return false;
        }
    };
    choices_are_readable_ = read_or_report([this] { choices_ = Choices(load_choices(choices_path_)); });
    read_or_report([this] { custom_games_ = load_custom_games(customs_path_); });
    read_or_report([this] { learning_ = load_learning(learning_path_); });
    try {
        progress_ = load_progress(progress_path_);
    } catch (const BadInput&) {
        progress_is_readable_ = false; // It is reported when a screen needs it, by `reload_progress`.
    }
}

void PlayerFiles::save() {
    saves_.post(this, settings_file_.path(), Notice::Kind::settings_not_saved,
                [this, settings = settings_] { settings_file_.save(settings); });
    if (!choices_are_readable_) {
        return;
    }
    executor_->post(this, [this, changes = choices_.take_changes()] {
        for (const auto& [key, value] : changes) {
            unsaved_choices_[key] = value;
        }
    });
    saves_.post(this, choices_path_, Notice::Kind::not_saved, [this] {
        if (!unsaved_choices_.empty()) {
            update_choices(choices_path_, unsaved_choices_);
            unsaved_choices_.clear();
        }
    });
}

void PlayerFiles::retry_failed_saves(Tick now) {
    if (!saves_.any_failed() && !games_.saves().any_failed()) {
        next_retry_.reset();
    } else if (!next_retry_) {
        next_retry_ = now + retry_interval;
    } else if (now >= *next_retry_) {
        next_retry_ = now + retry_interval;
        saves_.retry();
        games_.saves().retry();
    }
}

void PlayerFiles::change_progress(ProgressChange change) {
    change(progress_);
    update_progress_file(std::move(change));
}

void PlayerFiles::change_custom_games(CustomChange change) {
    change.apply_to(custom_games_);
    executor_->post(this, [this, change = std::move(change)] { unsaved_customs_.push_back(change); });
    saves_.post(this, customs_path_, Notice::Kind::not_saved, [this] {
        update_custom_games(customs_path_, unsaved_customs_);
        unsaved_customs_.clear();
    });
}

void PlayerFiles::change_learning(LearningChange change) {
    change(learning_);
    executor_->post(this, [this, change = std::move(change)] { unsaved_learning_.push_back(change); });
    saves_.post(this, learning_path_, Notice::Kind::not_saved, [this] {
        update_learning(learning_path_, unsaved_learning_);
        unsaved_learning_.clear();
    });
}

std::vector<Notice> PlayerFiles::take_notices() {
    take_in_progress();
    std::vector<Notice> notices = notices_.take();
    for (Notice& notice : games_.take_notices()) {
        notices.push_back(std::move(notice));
    }
    return notices;
}

void PlayerFiles::finish() {
    save();
    saves_.retry();
    games_.finish();
    executor_->finish(this);
    take_in_progress();
}

void PlayerFiles::update_progress_file(ProgressChange change) {
    if (change) {
        executor_->post(this, [this, change] { unsaved_progress_.push_back(change); });
        saves_.post(this, progress_path_, Notice::Kind::not_saved, [this] { write_progress(); });
    }
    progress_jobs_.push_back({std::move(change), os::Answer<PuzzleProgress>(*executor_)});
    executor_->post(this, [this, job = progress_jobs_.back()] {
        try {
            PuzzleProgress progress = load_progress(progress_path_);
            apply_unsaved_progress(progress);
            job.result.give(std::move(progress));
        } catch (const std::exception& error) {
            if (!job.change) { // A change has been reported by its save.
                notices_.add({Notice::Kind::plain, error.what()});
            }
            job.result.give(std::nullopt);
        }
    });
}

void PlayerFiles::write_progress() {
    update_progress(progress_path_, [this](PuzzleProgress& progress) { apply_unsaved_progress(progress); });
    unsaved_progress_.clear();
}

void PlayerFiles::apply_unsaved_progress(PuzzleProgress& progress) const {
    for (const ProgressChange& change : unsaved_progress_) {
        change(progress);
    }
}

// Progress in memory is the file as last seen, plus the changes that are still on their way to it.
void PlayerFiles::take_in_progress() {
    while (!progress_jobs_.empty() && progress_jobs_.front().result.ready()) {
        const os::Answer<PuzzleProgress> result = progress_jobs_.front().result;
        progress_jobs_.pop_front();
        progress_is_readable_ = result.get() != nullptr;
        if (progress_is_readable_) {
            progress_ = *result.get();
            for (const ProgressJob& later : progress_jobs_) {
                if (later.change) {
                    later.change(progress_);
                }
            }
        }
    }
}

} // namespace ochimono::store
