#include "ochimono/store/archive.hpp"

#include "ochimono/store/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace ochimono::store {
namespace {

game::Session played_out(const game::Replay& replay) {
    game::Session session(replay);
    session.seek(replay.end);
    return session;
}

} // namespace

void recover_finished(Records& records, const std::vector<LeftGame>& left) {
    for (const LeftGame& game : left) {
        game::Replay replay;
        const auto journal =
            game.finished ? Journal::reopen(journal_path(records.folder(), game.name), replay) : nullptr;
        if (journal) {
            const game::Session session = played_out(replay);
            records.save(game.name, session.recording(), session.match());
            journal->remove();
        }
    }
}

Archive::Archive(const std::string& folder)
    : records_(folder, [this](Notice notice) { notify(std::move(notice)); }) {
    journal_thread_.post([this] {
        records_thread_.post([this, left = find_left()] {
            attempt(Notice::Kind::not_saved, [&] { recover_finished(records_, left); });
            attempt(Notice::Kind::unreadable, [&] { records_.check(); });
        });
    });
}

Archive::~Archive() {
    records_.stop();
    after_journals([this] { save_backlog(); });
}

std::vector<Notice> Archive::take_notices() {
    const std::scoped_lock lock(notices_mutex_);
    const auto taken = static_cast<std::ptrdiff_t>(std::exchange(notices_taken_, notices_.size()));
    return {notices_.begin() + taken, notices_.end()};
}

Answer<std::vector<LeftGame>> Archive::unfinished() {
    Answer<std::vector<LeftGame>> answer;
    journal_thread_.post([this, answer] {
        std::vector<LeftGame> left = find_left();
        std::erase_if(left, [](const LeftGame& game) { return game.finished; });
        answer.give(std::move(left));
    });
    return answer;
}

Answer<Resumed> Archive::resume(const std::string& name) {
    Answer<Resumed> answer;
    journal_thread_.post([this, answer, name] {
        Resumed game{name, {}, nullptr};
        attempt(Notice::Kind::not_saved,
                [&] { game.journal = Journal::reopen(journal_path(records_.folder(), name), game.replay); });
        answer.give(game.journal ? std::optional(std::move(game)) : std::nullopt);
    });
    return answer;
}

Answer<std::string> Archive::export_replay(game::Replay replay) {
    Answer<std::string> answer;
    journal_thread_.post([this, answer, replay = std::move(replay)] {
        const std::string folder = records_.folder() + "/exported";
        const std::string text = game::to_json(replay);
        // Named after its content, so that it never replaces another game and never piles up.
        const std::string path = fmt::format("{}/{}-{:08x}.json", folder, replay.mode->id,
                                             static_cast<std::uint32_t>(std::hash<std::string>()(text)));
        const bool written = attempt(Notice::Kind::not_saved, [&] {
            make_folder(folder);
            write_file(path, text);
        });
        answer.give(written ? std::optional(path) : std::nullopt);
    });
    return answer;
}

void Archive::append(std::shared_ptr<Journal> journal, JournalEntry entry) {
    journal_thread_.post([this, journal = std::move(journal), entry = std::move(entry)] {
        attempt(Notice::Kind::not_saved, [&] { journal->append(entry); });
    });
}

Answer<Saved> Archive::save(Finished game) {
    Answer<Saved> answer;
    after_journals([this, answer, game = std::move(game)] {
        backlog_.push_back(game);
        answer.give(save_backlog());
    });
    return answer;
}

// Gives what became of the newest.
std::optional<Saved> Archive::save_backlog() {
    std::optional<Saved> saved;
    std::erase_if(backlog_, [&](const Finished& game) {
        saved.reset();
        if (attempt(Notice::Kind::not_saved,
                    [&] { saved = records_.save(game.name, game.replay, game.match); })) {
            game.journal->remove();
        }
        return saved.has_value();
    });
    return saved;
}

// Turns a game that will not be continued into a replay, from which it can still be taken over.
void Archive::retire(const std::string& name) {
    journal_thread_.post([this, name] {
        attempt(Notice::Kind::not_saved, [&] {
            game::Replay replay;
            const auto journal = Journal::reopen(journal_path(records_.folder(), name), replay);
            if (journal && replay.date.empty()) {
                const std::string folder = records_.folder() + "/unfinished";
                make_folder(folder);
                write_file(folder + "/" + name + ".json", game::to_json(played_out(replay).recording()));
                journal->remove();
            }
        });
    });
}

std::vector<LeftGame> Archive::find_left() {
    std::vector<LeftGame> left;
    attempt(Notice::Kind::unreadable, [&] {
        left = left_games(records_.folder(), [this](Notice notice) { notify(std::move(notice)); });
    });
    return left;
}

void Archive::after_journals(std::function<void()> job) {
    journal_thread_.post([this, job = std::move(job)]() mutable { records_thread_.post(std::move(job)); });
}

bool Archive::attempt(Notice::Kind fault, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const NewerRecords& error) {
        notify({Notice::Kind::newer, error.what()});
    } catch (const std::exception& error) {
        notify({fault, error.what()});
    }
    return false;
}

void Archive::notify(Notice notice) {
    constexpr std::ptrdiff_t most_of_a_kind = 20;
    const std::scoped_lock lock(notices_mutex_);
    if (std::ranges::find(notices_, notice) == notices_.end() &&
        std::ranges::count(notices_, notice.kind, &Notice::kind) < most_of_a_kind) {
        notices_.push_back(std::move(notice));
    }
}

} // namespace ochimono::store
