#include "ochimono/store/player_files.hpp"

namespace ochimono::store {

PlayerFiles::PlayerFiles(const os::Folders& folders, os::Executor& executor, ButtonNamer namer)
    : namer_(std::move(namer)), documents_{folders, &executor}, games_(folders.data, executor) {
    take_settings_and_choices();
}

void PlayerFiles::take_settings_and_choices() {
    saved_settings_ = settings_ = settings_file_.value().settings;
    choices_ = Choices(choices_file_.value());
    for (const std::string& complaint : settings_file_.value().complaints) {
        documents_.notices.add({Notice::Kind::plain, settings_file_.file().path + ": " + complaint});
    }
}

void PlayerFiles::save() {
    if (settings_ != saved_settings_) {
        settings_file_.change([before = saved_settings_, after = settings_](ParsedSettings& file) {
            apply_differences(file.settings, before, after);
        });
        saved_settings_ = settings_;
    }
    if (Choices::Values changes = choices_.take_changes(); !changes.empty()) {
        choices_file_.change([changes = std::move(changes)](Choices::Values& file) {
            for (const auto& [key, value] : changes) {
                file[key] = value;
            }
        });
    }
}

void PlayerFiles::retry_failed_saves(Tick now) {
    if (!documents_.saves.any_failed() && !games_.saves().any_failed()) {
        next_retry_.reset();
    } else if (!next_retry_) {
        next_retry_ = now + retry_interval;
    } else if (now >= *next_retry_) {
        next_retry_ = now + retry_interval;
        documents_.saves.retry();
        games_.saves().retry();
    }
}

void PlayerFiles::change_custom_games(const CustomChange& change) {
    custom_games_.change([change](CustomGames& all) { change.apply_to(all); });
    if (change.before && change.after) {
        choices_.follow_custom_game(change.before->name, change.after->name);
        save();
    }
}

void PlayerFiles::keep_journey_try(Journey::Unfinished left) {
    if (journey_.is_readable() && !documents_.saves.any_failed()) {
        journey_.change([left = std::move(left)](Journey& all) { all.unfinished = left; });
    }
}

void PlayerFiles::reload() {
    save();
    for (AnyDocument* document : documents_.all) {
        document->reload();
    }
    documents_.executor->finish(&documents_);
    poll();
    take_settings_and_choices();
    games_.look_for_new_games();
    ++reloads_;
}

void PlayerFiles::poll() {
    for (AnyDocument* document : documents_.all) {
        document->poll();
    }
}

std::vector<Notice> PlayerFiles::take_notices() {
    poll();
    std::vector<Notice> notices = documents_.notices.take();
    for (Notice& notice : games_.take_notices()) {
        notices.push_back(std::move(notice));
    }
    return notices;
}

void PlayerFiles::finish() {
    save();
    documents_.saves.retry();
    games_.finish();
    documents_.executor->finish(&documents_);
    poll();
}

} // namespace ochimono::store
