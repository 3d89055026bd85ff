// The journals' lane is named by the archive's address, and the records' lane by that of `records_`.
#include "ochimono/store/archive.hpp"

#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ochimono::store {
namespace {

template <class Value>
Work<> give_result(Work<std::optional<Value>> job, os::Answer<Value> answer) {
    std::optional<Value> value = co_await job;
    answer.give(std::move(value));
    co_return {};
}

// A take-over begins with a whole game's inputs. As one line they would be one long slice, to write and at
// each reading. Every part ends with a whole tick, so a journal that is torn after it is still true.
Work<> add_in_parts(std::shared_ptr<Journal> journal, JournalEntry entry) {
    constexpr std::ptrdiff_t inputs_a_part = 1000;
    const std::vector<Input> inputs = std::move(entry.inputs);
    auto next = inputs.begin();
    while (inputs.end() - next > inputs_a_part) {
        const Tick end = next[inputs_a_part - 1].tick;
        const auto first = std::exchange(next, std::ranges::upper_bound(inputs, end, {}, &Input::tick));
        journal->add({entry.keep, std::vector(first, next), end, entry.assisted, entry.touch});
        entry.keep += next - first;
        co_await EndOfSlice{};
    }
    entry.inputs.assign(next, inputs.end());
    journal->add(entry);
    co_return {};
}

std::string date_of_last_write(const std::string& path) {
    const auto age = os::FileClock::now() - os::last_written(path);
    return os::format_date(os::now() - std::chrono::floor<std::chrono::seconds>(age));
}

} // namespace

void recover_finished(Records& records, const std::vector<LeftGame>& left) {
    for (const LeftGame& game : left) {
        game::Replay replay;
        const auto journal = game.finished
                                 ? Journal::reopen(journal_path(records.folder(), game.name), replay).finish()
                                 : nullptr;
        if (journal) {
            if (replay.date.empty()) {
                replay.date = date_of_last_write(journal->path());
            }
            const game::Session session = game::session_at(replay).finish();
            records.save(record_name(game.name), session.recording(), session.match());
            journal->remove();
        }
    }
}

Archive::Archive(const std::string& folder, os::Executor& executor)
    : executor_(&executor),
      records_(folder, [this](Notice notice) { notices_.add_once(std::move(notice)); }) {
    look_for_new_games();
}

void Archive::look_for_new_games() {
    executor_->post(this, find_new_games());
}

Work<> Archive::find_new_games() {
    std::vector<LeftGame> left = co_await find_left_games();
    executor_->post(&records_, recover_and_check(std::move(left)));
    co_return {};
}

void Archive::finish() {
    records_.stop_rebuilding();
    saves_.retry();
    executor_->finish(this); // This lane goes first, because its jobs post to the other.
    executor_->finish(&records_);
}

template <class Value>
os::Answer<Value> Archive::answer_from_journals(Work<std::optional<Value>> job) {
    const os::Answer<Value> answer(*executor_);
    executor_->post(this, give_result(std::move(job), answer));
    return answer;
}

os::Answer<std::vector<LeftGame>> Archive::unfinished() {
    return answer_from_journals(list_unfinished());
}

Work<std::optional<std::vector<LeftGame>>> Archive::list_unfinished() {
    std::vector<LeftGame> left = co_await find_left_games();
    std::erase_if(left, [](const LeftGame& game) { return game.finished; });
    for (const auto& entry : unwritten_) {
        std::erase_if(left, [&](const LeftGame& game) { return game.name == entry.first; });
        left.insert(left.begin(), left_game(entry.first, entry.second->replay()));
    }
    co_return left;
}

os::Answer<std::vector<std::string>> Archive::given_up() {
    const os::Answer<std::vector<std::string>> answer(*executor_);
    post_to_journals([this, answer] {
        try {
            answer.give(os::names_in(folder() + "/unfinished", ".json"));
        } catch (const std::exception& error) {
            notices_.add_once({Notice::Kind::unreadable, error.what()});
            answer.give(std::vector<std::string>{});
        }
    });
    return answer;
}

os::Answer<Resumed> Archive::resume(const std::string& name) {
    return answer_from_journals(reopen(name));
}

Work<std::optional<Resumed>> Archive::reopen(std::string name) {
    Resumed game{name, {}, nullptr};
    try {
        game.journal = co_await open_left_game(name, game.replay);
        unwritten_.erase(name);
        if (game.journal) { // It is no longer to be closed or moved.
            saves_.forget(game.journal->path());
            co_return std::move(game);
        }
    } catch (const std::exception& error) {
        notices_.add({Notice::Kind::not_saved, error.what()});
    }
    co_return std::nullopt;
}

os::Answer<game::Replay> Archive::load(const std::string& name) {
    return answer_from_journals(read_replay(name));
}

Work<std::optional<game::Replay>> Archive::read_replay(std::string name) {
    try {
        co_return co_await load_replay_in_slices(replay_path(name));
    } catch (const std::exception& error) {
        notices_.add({Notice::Kind::plain, error.what()});
    }
    co_return std::nullopt;
}

os::Answer<std::string> Archive::export_replay(game::Replay replay) {
    return answer_from_journals(write_copy(std::move(replay)));
}

Work<std::optional<std::string>> Archive::write_copy(game::Replay replay) {
    const std::string text = co_await game::to_json_in_slices(replay);
    // The name comes from the content, so it never replaces another game and copies never pile up.
    const std::string path = fmt::format("{}/exported/{}-{:08x}.json", folder(), replay.mode->id,
                                         static_cast<std::uint32_t>(std::hash<std::string>()(text)));
    try {
        os::make_folder(os::folder_of(path));
        os::write_file(path, text);
        co_return path;
    } catch (const std::exception& error) {
        notices_.add({Notice::Kind::not_saved, error.what()});
    }
    co_return std::nullopt;
}

void Archive::write_recording(const std::string& path, game::Replay replay) {
    saves_.post(this, path, Notice::Kind::not_recorded,
                [path, replay = std::move(replay)] { os::write_file(path, game::to_json(replay)); });
}

void Archive::append_to_journal(const std::shared_ptr<Journal>& journal, JournalEntry entry) {
    executor_->post(this, add_in_parts(journal, std::move(entry)));
    save_journal(journal->path(), [journal] { journal->write(); });
}

void Archive::close_journal(const std::string& name, const std::shared_ptr<Journal>& journal) {
    save_journal(journal->path(), [this, name, journal] {
        unwritten_[name] = journal;
        journal->write();
        journal->close();
        unwritten_.erase(name);
    });
}

void Archive::remove_journal(const std::shared_ptr<Journal>& journal) {
    save_journal(journal->path(), [journal] { journal->remove(); });
}

os::Answer<Saved> Archive::save(FinishedGame game) {
    const os::Answer<Saved> answer(*executor_);
    saves_.retry(); // An earlier game may be the best that this one has to beat.
    post_to_records(save_finished(std::make_shared<FinishedGame>(std::move(game)), answer));
    return answer;
}

void Archive::move_to_unfinished(const std::string& name) {
    executor_->post(this, saves_.attempt({this, journal_path(folder(), name), Notice::Kind::not_saved,
                                          [this, name] { return give_up(name); }}));
}

Work<> Archive::give_up(std::string name) {
    game::Replay replay;
    const std::shared_ptr<Journal> journal = co_await open_left_game(name, replay);
    if (journal && replay.date.empty()) {
        const game::Session played = co_await game::session_at(std::move(replay));
        replay = played.recording();
        const std::string text = co_await game::to_json_in_slices(replay);
        const std::string path = folder() + "/unfinished/" + name + ".json";
        os::make_folder(os::folder_of(path));
        os::write_file(path, text);
        journal->remove();
        unwritten_.erase(name);
    }
    co_return {};
}

Work<> Archive::recover_and_check(std::vector<LeftGame> left) {
    const std::function<void()> recover = [this, left] { recover_finished(records_, left); };
    co_await write_records(folder(), recover);
    co_await read_records(records_.check());
    co_return {};
}

// The answer is what became of the first attempt.
Work<> Archive::save_finished(std::shared_ptr<const FinishedGame> game, os::Answer<Saved> answer) {
    const auto saved = std::make_shared<std::optional<Saved>>();
    const std::string text = co_await game::to_json_in_slices(game->replay);
    const std::function<void()> steps = [this, game, saved, text] {
        *saved = records_.save(game->name, game->replay, game->match, text);
        game->journal->remove();
    };
    const std::string file = replay_path(game->name);
    co_await write_records(file, steps);
    os::when_stored([answer, saved](bool stored) { answer.give(stored ? *saved : std::nullopt); });
    co_return {};
}

Work<> Archive::write_records(const std::string& file, std::function<void()> calls) {
    return saves_.attempt({&records_, file, Notice::Kind::not_saved,
                           [this, calls = std::move(calls)] { return records_.run_in_slices(calls); }});
}

Work<> Archive::read_records(Work<> job) {
    co_await EndOfSlice{};
    try {
        co_await job;
    } catch (const NewerRecords& error) {
        notices_.add_once({Notice::Kind::newer, error.what()});
    } catch (const std::exception& error) {
        notices_.add_once({Notice::Kind::unreadable, error.what()});
    }
    co_return {};
}

Work<std::shared_ptr<Journal>> Archive::open_left_game(const std::string& name, game::Replay& replay) {
    if (const auto found = unwritten_.find(name); found != unwritten_.end()) {
        replay = found->second->replay();
        co_return found->second;
    }
    co_return co_await Journal::reopen(journal_path(folder(), name), replay);
}

Work<std::vector<LeftGame>> Archive::find_left_games() {
    const NoticeHandler notify = [this](Notice notice) { notices_.add_once(std::move(notice)); };
    try {
        co_return co_await left_games(folder(), notify);
    } catch (const std::exception& error) {
        notify({Notice::Kind::unreadable, error.what()});
    }
    co_return {};
}

void Archive::post_to_journals(std::function<void()> job) {
    executor_->post(this, std::move(job));
}

// The job passes through the journals' lane, so that it runs after every journal entry posted so far.
void Archive::post_to_records(Work<> job) {
    const auto shared = std::make_shared<Work<>>(std::move(job));
    post_to_journals([this, shared] { executor_->post(&records_, std::move(*shared)); });
}

void Archive::save_journal(const std::string& path, std::function<void()> write) {
    saves_.post(this, path, Notice::Kind::not_saved, std::move(write));
}

} // namespace ochimono::store
