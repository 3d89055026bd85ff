#include "ochimono/play/drill_sitting.hpp"

#include "ochimono/engine/drills/drill_maker.hpp"
#include "ochimono/play/classic_hands.hpp"
#include "ochimono/play/own_drills.hpp"

#include <algorithm>

namespace ochimono::play {
namespace {

Work<std::optional<engine::Drill>> engine_drill(engine::DrillKind kind, int rating, std::uint32_t seed,
                                                engine::classic::Hands hands) {
    co_return co_await make_drill(kind, rating, seed, hands);
}

} // namespace

DrillSitting::DrillSitting(store::PlayerFiles& files, os::Executor& executor,
                           std::optional<engine::DrillKind> kind, std::uint32_t seed,
                           const std::vector<engine::Moment>& own)
    : files_(files), executor_(executor), kind_(kind), seed_(seed), moments_(own.begin(), own.end()) {
    if (!kind) {
        coach_.emplace(files, executor);
    }
}

DrillSitting::DrillSitting(store::PlayerFiles& files, os::Executor& executor, const engine::Drill& sent)
    : files_(files), executor_(executor), has_run_out_(true), task_(Task{.drill = sent, .is_friends = true}) {
}

void DrillSitting::update(int today) {
    if (making_ && making_->ready()) {
        const std::optional<engine::Drill>& made = *making_->wait();
        if (!made && !next_.puzzle_id.empty()) { // It would be due for ever.
            files_.change_learning([id = next_.puzzle_id](store::Learning& all) { all.retire_puzzle(id); });
        }
        if (made && !task_) {
            task_ = Task{*made, next_.is_own, next_.puzzle_id};
            answered_ = false;
            making_.reset();
        } else if (!made) {
            making_.reset();
        }
    }
    if (!making_ && !has_run_out_ && tasks_taken() < length) {
        start_making(today);
    }
}

void DrillSitting::start_making(int today) {
    // So far under the player's own rating, they pass about seven in ten.
    constexpr int ease = 150;
    if (tasks_taken() >= length / 2) { // The moments of one game soon look alike.
        moments_.clear();
    }
    if (kind_) {
        next_ = {.drill = {}, .is_own = !moments_.empty()};
        const engine::classic::Hands hands = classic_hands(files_.choices());
        if (moments_.empty()) {
            making_ = executor_.start(
                engine_drill(*kind_, rating_of(files_.learning(), *kind_).points - ease, seed_++, hands));
        } else {
            making_ = executor_.start(drill_from(moments_.front(), kind_, hands));
            moments_.pop_front();
        }
        return;
    }
    coach_->update(today);
    const auto& puzzles = files_.learning().puzzles;
    const auto due = std::ranges::find_if(puzzles, [&](const store::Learning::Puzzle& puzzle) {
        return puzzle.due <= today && !puzzles_taken_.contains(puzzle.id);
    });
    has_run_out_ = due == puzzles.end() && !coach_->busy();
    if (due != puzzles.end()) {
        puzzles_taken_.insert(due->id);
        next_ = {.drill = {}, .is_own = true, .puzzle_id = due->id};
        making_ = executor_.start(drill_from(*due));
    }
}

// A drill that comes back has been seen, so it says nothing of the player's strength.
void DrillSitting::answer(bool passed, int today) {
    if (!task_ || std::exchange(answered_, true)) {
        return;
    }
    results_.push_back(passed);
    if (task_->is_friends) {
        return;
    }
    files_.change_learning([passed, today, id = task_->puzzle_id,
                            key = std::string(info_of(task_->drill.kind).key),
                            rating = task_->drill.rating](store::Learning& all) {
        if (id.empty()) {
            all.ratings[key].note_answer(rating, passed);
        } else {
            all.note_answer(id, passed, today);
        }
    });
}

void DrillSitting::go_on() {
    if (answered_) {
        task_.reset();
    }
}

bool DrillSitting::is_over() const {
    return !task_ && (results_.size() == length || has_run_out_);
}

store::Learning::Rating rating_of(const store::Learning& learning, engine::DrillKind kind) {
    const auto found = learning.ratings.find(std::string(info_of(kind).key));
    return found != learning.ratings.end() ? found->second : store::Learning::Rating{};
}

} // namespace ochimono::play
