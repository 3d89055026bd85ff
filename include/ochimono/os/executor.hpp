#pragma once

#include "ochimono/core/work.hpp"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

namespace ochimono::os {

template <class Value>
class Answer;

/// Runs all background work: on threads where there are any, and otherwise in slices between frames.
class Executor {
  public:
    enum class Threads : std::uint8_t { allowed, none };

    /// Jobs of one lane run one after another, in the order given. A lane is named by any address, usually
    /// that of the object which its jobs share.
    using Lane = const void*;

    /// Threads, unless the variable OCHIMONO_NO_THREADS is set.
    static Threads usual_threads();

    explicit Executor(Threads threads = usual_threads());
    /// Waits for every job that is still wanted.
    ~Executor();
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;

    /// A short job that always runs, such as a save. It must not throw.
    void post(Lane lane, std::function<void()> job);
    /// A long job that always runs. It must not throw.
    void post(Lane lane, Work<> job);

    /// A long job, which is dropped once nobody holds its answer. With no lane it waits for no other job.
    template <class Value>
    Answer<Value> start(Work<Value> work, Lane lane = nullptr);

    /// With no threads, runs slices until none is left or the time is spent. With threads it does nothing.
    void run_slices(std::chrono::microseconds time);

    /// Waits until `done`, which a job must bring about. For commands, tests and quitting: never for a frame.
    void wait_until(const std::function<bool()>& done);
    /// Waits in the same way until a lane is empty.
    void finish(Lane lane);
    void finish_all();

    /// Whether a job is running or waiting.
    [[nodiscard]] bool busy() const;
    /// Whether jobs are waiting for `run_slices`.
    [[nodiscard]] bool needs_slices() const;

  private:
    /// `run_slice` is called until it gives true.
    void add(Lane lane, std::function<bool()> run_slice);

    struct Queue;
    std::unique_ptr<Queue> queue_;
};

/// A value that background work will supply. Copies share it, and a screen looks at it each frame.
template <class Value>
class Answer {
  public:
    /// One that never comes.
    Answer() = default;
    /// One that a job on this executor will `give`.
    explicit Answer(Executor& executor) : executor_(&executor) {}

    [[nodiscard]] bool ready() const { return state_->ready; }
    /// How far a job that was started has come, if it says.
    [[nodiscard]] int percent() const { return state_->percent; }

    /// Null until it is ready, and afterwards too if the work failed.
    [[nodiscard]] const Value* get() const { return ready() && state_->value ? &*state_->value : nullptr; }

    /// As `get`, once it is ready. Throws what the work threw.
    const Value* wait() const { // NOLINT(modernize-use-nodiscard): waiting may be all that is wanted
        if (!ready() && executor_ != nullptr) {
            executor_->wait_until([this] { return ready(); });
        }
        if (state_->error) {
            std::rethrow_exception(state_->error);
        }
        return get();
    }

    /// Once only. Nothing stands for a failure.
    void give(std::optional<Value> value) const {
        state_->value = std::move(value);
        state_->ready = true;
    }

  private:
    friend class Executor;

    struct State {
        std::atomic<bool> ready = false;
        std::atomic<int> percent = 0;
        std::optional<Value> value;
        std::exception_ptr error;
    };

    Executor* executor_ = nullptr;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

template <class Value>
Answer<Value> Executor::start(Work<Value> work, Lane lane) {
    const Answer<Value> answer(*this);
    const auto job = std::make_shared<Work<Value>>(std::move(work));
    add(lane != nullptr ? lane : job.get(), [job, wanted = std::weak_ptr(answer.state_)] {
        const auto state = wanted.lock();
        if (!state) {
            return true;
        }
        if (!job->run_slice()) {
            state->percent = job->percent();
            return false;
        }
        try {
            state->value = job->finish();
        } catch (...) {
            state->error = std::current_exception();
        }
        state->ready = true;
        return true;
    });
    return answer;
}

} // namespace ochimono::os
