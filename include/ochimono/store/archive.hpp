#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/os/executor.hpp"
#include "ochimono/store/journal.hpp"
#include "ochimono/store/records.hpp"
#include "ochimono/store/save_attempts.hpp"

namespace ochimono::store {

/// A game that was left and is now being continued.
struct Resumed {
    std::string name;
    game::Replay replay;
    std::shared_ptr<Journal> journal;
};

/// Puts into the records every game that finished, or was online, and whose process died before saving it.
void recover_finished(Records& records, const std::vector<LeftGame>& left);

/// The games in a data folder, for a caller that must never wait for the disk or catch an error. The work is
/// done on the executor, and a fault becomes a notice and an empty answer. Journals and records have a lane
/// each, so that a long rebuild of the records does not hold up the game in progress.
class Archive {
  public:
    /// Starts recovering finished games and checking the records. The executor must outlive the archive.
    Archive(const std::string& folder, os::Executor& executor);
    ~Archive() { finish(); }
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    /// Does that again, for games that were put in the folder since.
    void look_for_new_games();

    /// For quitting: cuts any rebuild short, retries the saves that failed, and waits for every job.
    void finish();

    /// Those that have come up since the last call. A fault that lasts is reported once.
    std::vector<Notice> take_notices() { return notices_.take(); }

    /// The saves of games and recordings.
    SaveAttempts& saves() { return saves_; }
    [[nodiscard]] const SaveAttempts& saves() const { return saves_; }

    /// The games that can be continued, the most recently played first.
    os::Answer<std::vector<LeftGame>> unfinished();

    /// The names of the replays in `unfinished/`.
    os::Answer<std::vector<std::string>> given_up();

    /// Fails if another copy of the game resumed it first.
    os::Answer<Resumed> resume(const std::string& name);

    /// The replay of a finished game, by its record's name.
    os::Answer<game::Replay> load(const std::string& name);

    /// Writes a copy for sharing. The answer is its path.
    os::Answer<std::string> export_replay(game::Replay replay);

    /// Writes the file that `--record` names.
    void write_recording(const std::string& path, game::Replay replay);

    /// Runs `question(Records&)` after every save so far. It runs a second time if it met a rebuild.
    template <class Question>
    auto ask(Question question) {
        os::Answer<std::invoke_result_t<Question, Records&>> answer(*executor_);
        post_to_records(answer_question(std::move(question), answer));
        return answer;
    }

    /// The same for a long question, which gives a `Work`.
    template <class Question>
    auto ask_in_slices(Question question) {
        os::Answer<decltype(question(records_).finish())> answer(*executor_);
        post_to_records(answer_in_slices(std::move(question), answer));
        return answer;
    }

    [[nodiscard]] std::optional<int> rebuilt_percent() const { return records_.rebuilt_percent(); }

    /// Starts `job(Records*, arguments...)` in the records' lane. Unlike the rest, its answer throws its
    /// faults.
    template <class Job, class... Arguments>
    auto start(Job job, Arguments... arguments) {
        return executor_->start(job(&records_, std::move(arguments)...), &records_);
    }

    [[nodiscard]] const std::string& folder() const { return records_.folder(); }
    [[nodiscard]] std::string replay_path(const std::string& name) const {
        return records_.replay_path(name);
    }

    // The steps of saving one game, which `GameSaver` takes.

    struct FinishedGame {
        std::string name;
        game::Replay replay;
        game::Match match;
        std::shared_ptr<Journal> journal;
    };

    void append_to_journal(const std::shared_ptr<Journal>& journal, JournalEntry entry);
    /// Until the disk has taken all of it, the game can be continued from memory.
    void close_journal(const std::string& name, const std::shared_ptr<Journal>& journal);
    void remove_journal(const std::shared_ptr<Journal>& journal);
    /// Writes the replay and the record, and then removes the journal.
    os::Answer<Saved> save(FinishedGame game);
    /// Turns a closed journal into a replay in `unfinished/`. It can then be taken over, but not continued.
    void move_to_unfinished(const std::string& name);

  private:
    template <class Question, class Value>
    Work<> answer_question(Question question, os::Answer<Value> answer) {
        std::optional<Value> value;
        const std::function<void()> calls = [&] { value = question(records_); };
        co_await read_records(records_.run_in_slices(calls));
        answer.give(std::move(value));
        co_return {};
    }

    template <class Question, class Value>
    Work<> answer_in_slices(Question question, os::Answer<Value> answer) {
        std::optional<Value> value;
        co_await read_records(work_out(question, value));
        answer.give(std::move(value));
        co_return {};
    }

    template <class Question, class Value>
    Work<> work_out(Question& question, std::optional<Value>& value) {
        co_await records_.complete();
        Value found = co_await question(records_);
        value.emplace(std::move(found));
        co_return {};
    }

    /// Runs a job in the journals' lane. It must not throw.
    template <class Value>
    os::Answer<Value> answer_from_journals(Work<std::optional<Value>> job);

    Work<std::optional<std::vector<LeftGame>>> list_unfinished();
    Work<std::optional<Resumed>> reopen(std::string name);
    Work<std::optional<game::Replay>> read_replay(std::string name);
    Work<std::optional<std::string>> write_copy(game::Replay replay);
    Work<> give_up(std::string name);
    Work<> find_new_games();
    Work<> recover_and_check(std::vector<LeftGame> left);
    Work<> save_finished(std::shared_ptr<const FinishedGame> game, os::Answer<Saved> answer);
    Work<> write_records(const std::string& file, std::function<void()> calls);
    Work<> read_records(Work<> job);
    Work<std::shared_ptr<Journal>> open_left_game(const std::string& name, game::Replay& replay);
    Work<std::vector<LeftGame>> find_left_games();

    void post_to_journals(std::function<void()> job);
    void post_to_records(Work<> job);
    void save_journal(const std::string& path, std::function<void()> write);

    os::Executor* executor_;
    NoticeQueue notices_;
    SaveAttempts saves_{*executor_, notices_};
    // Only jobs in the records' lane use this.
    Records records_;
    // Only jobs in the journals' lane use this: by name, the games left whose journals the disk has refused.
    std::map<std::string, std::shared_ptr<Journal>> unwritten_;
};

} // namespace ochimono::store
