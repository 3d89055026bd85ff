#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/store/answer.hpp"
#include "ochimono/store/journal.hpp"
#include "ochimono/store/records.hpp"
#include "ochimono/store/worker.hpp"

#include <mutex>

namespace ochimono::store {

/// A game that was left, taken up again.
struct Resumed {
    std::string name;
    game::Replay replay;
    std::shared_ptr<Journal> journal;
};

/// Puts into the records every game that finished but whose process died before saving it.
void recover_finished(Records& records, const std::vector<LeftGame>& left);

/// The games in a data folder, for a caller that must never wait for the disk or meet a fault: the work is
/// done on two threads, and a fault becomes a notice. Journals have a thread to themselves, so that a long
/// rebuild of the records does not hold up the game in progress.
class Archive {
  public:
    /// Starts looking for games that were left, and checking the records.
    explicit Archive(const std::string& folder);
    /// Waits for what is still being written.
    ~Archive();
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    /// Those that have come up since the last call. A fault that lasts is told once.
    std::vector<Notice> take_notices();

    /// Whether an answer or a notice may be on its way.
    [[nodiscard]] bool busy() const { return journal_thread_.busy() || records_thread_.busy(); }

    /// Writes a copy for sharing, and gives its path.
    Answer<std::string> export_replay(game::Replay replay);

    /// The games that can be continued, the one played last first.
    Answer<std::vector<LeftGame>> unfinished();

    /// It fails if another copy of the game was quicker.
    Answer<Resumed> resume(const std::string& name);

    /// Runs `question(Records&)` after everything that has been saved so far.
    template <class Question>
    auto ask(Question question) {
        Answer<std::invoke_result_t<Question, Records&>> answer;
        after_journals([this, answer, question] {
            if (!attempt(Notice::Kind::unreadable, [&] { answer.give(question(records_)); })) {
                answer.give(std::nullopt);
            }
        });
        return answer;
    }

    [[nodiscard]] std::string replay_path(const std::string& name) const {
        return records_.replay_path(name);
    }

  private:
    friend class Keeper;

    struct Finished {
        std::string name;
        game::Replay replay;
        game::Match match;
        std::shared_ptr<Journal> journal;
    };

    void append(std::shared_ptr<Journal> journal, JournalEntry entry);
    Answer<Saved> save(Finished game);
    void retire(const std::string& name);
    std::optional<Saved> save_backlog();
    std::vector<LeftGame> find_left();

    void after_journals(std::function<void()> job);
    bool attempt(Notice::Kind fault, const std::function<void()>& work);
    void notify(Notice notice);

    std::mutex notices_mutex_;
    std::vector<Notice> notices_;
    std::size_t notices_taken_ = 0;

    Records records_;
    std::vector<Finished> backlog_; // games that the disk has refused so far
    Worker records_thread_;
    Worker journal_thread_; // it posts to the other, so it must end first
};

} // namespace ochimono::store
