#pragma once

#include "ochimono/play/coach.hpp"

#include <deque>

namespace ochimono::play {

/// A few drills in a row, with no screen. Each is made in the background while the last is played, and each
/// result goes into the player's files at once.
class DrillSitting {
  public:
    static constexpr std::size_t length = 10;

    struct Task {
        engine::Drill drill;
        bool is_own = false;     ///< It comes from one of the player's games.
        std::string puzzle_id{}; ///< if it is one that falls due
        bool is_friends = false; ///< It came in a link, and so changes no rating.
    };

    /// Of one kind: first what `own` moments make, and then the engine's. With no kind it has the drills that
    /// are due, and looks through the player's games for more.
    DrillSitting(store::PlayerFiles& files, os::Executor& executor, std::optional<engine::DrillKind> kind,
                 std::uint32_t seed, const std::vector<engine::Moment>& own = {});

    /// Of just one, which a friend has sent.
    DrillSitting(store::PlayerFiles& files, os::Executor& executor, const engine::Drill& sent);

    /// Call every frame.
    void update(int today);

    /// Null while it is being made, and once the sitting is over.
    [[nodiscard]] const Task* task() const { return task_ ? &*task_ : nullptr; }
    /// Only the first answer to a task counts.
    void answer(bool passed, int today);
    /// Leaves a task that has been answered.
    void go_on();

    [[nodiscard]] bool is_over() const;
    /// No task is in sight, but the player's games may yet give one.
    [[nodiscard]] bool is_searching() const { return !task_ && !making_ && !is_over(); }
    void stop_searching() { has_run_out_ = true; }
    [[nodiscard]] std::optional<engine::DrillKind> kind() const { return kind_; }
    /// Whether each answer so far passed.
    [[nodiscard]] const std::vector<bool>& results() const { return results_; }

  private:
    [[nodiscard]] std::size_t tasks_taken() const { return results_.size() + (task_ && !answered_ ? 1 : 0); }
    void start_making(int today);

    store::PlayerFiles& files_;
    os::Executor& executor_;
    std::optional<engine::DrillKind> kind_;
    std::uint32_t seed_ = 0;
    std::deque<engine::Moment> moments_;
    std::optional<Coach> coach_;
    std::set<std::string> puzzles_taken_;

    Task next_{}; // but for its drill
    std::optional<os::Answer<std::optional<engine::Drill>>> making_;
    bool has_run_out_ = false;
    std::optional<Task> task_;
    bool answered_ = false;
    std::vector<bool> results_;
};

/// The player's, for one kind of drill.
store::Learning::Rating rating_of(const store::Learning& learning, engine::DrillKind kind);

} // namespace ochimono::play
