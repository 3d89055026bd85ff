#pragma once

#include <coroutine>
#include <cstdint>
#include <exception>
#include <optional>
#include <utility>
#include <variant>

namespace ochimono {

/// The part of a `Work` coroutine that does not depend on its result.
struct WorkFrame {
    std::coroutine_handle<> handle;
    WorkFrame* caller = nullptr;
    WorkFrame* outermost = this;
    WorkFrame* innermost = this; ///< Kept in the outermost frame: the one to resume.
    bool slice_over = false;     ///< Kept in the outermost frame.
    int percent = 0;             ///< Kept in the outermost frame.
    std::exception_ptr error;
};

/// `co_await EndOfSlice{}` hands control back to whoever is running the work. Do so every millisecond or so.
class EndOfSlice : public std::suspend_always {
  public:
    EndOfSlice() = default;
    /// Also says how far the job has come, for a bar.
    template <class Count>
    EndOfSlice(Count done, Count all)
        : percent_(all > 0 ? static_cast<int>(100 * static_cast<std::uint64_t>(done) / all) : 0) {}

    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> work) const {
        WorkFrame& job = *work.promise().outermost;
        job.slice_over = true;
        job.percent = percent_.value_or(job.percent);
    }

  private:
    std::optional<int> percent_;
};

/// A long job, such as a search, written as a coroutine so that it can be run a slice at a time: on a thread,
/// or between frames. It starts at the first slice, and destroying it cancels it. One `Work` can `co_await`
/// another. Its parameters outlive the call, so take them by value unless the caller awaits it.
template <class Result = std::monostate>
class [[nodiscard]] Work {
  public:
    struct Promise : WorkFrame {
        std::optional<Result> result;

        Work get_return_object() {
            handle = std::coroutine_handle<Promise>::from_promise(*this);
            return Work(this);
        }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_value(Result value) { result = std::move(value); }
        void unhandled_exception() { error = std::current_exception(); }
    };
    using promise_type = Promise;

    Work(Work&& other) noexcept : frame_(std::exchange(other.frame_, nullptr)) {}
    Work& operator=(Work&&) = delete;
    ~Work() {
        if (frame_ != nullptr) {
            frame_->handle.destroy();
        }
    }

    /// True once the work is done.
    bool run_slice() {
        for (frame_->slice_over = false; !frame_->slice_over && !frame_->handle.done();) {
            const WorkFrame* running = frame_->innermost;
            running->handle.resume();
            if (running->handle.done()) {
                frame_->innermost = running->caller;
            }
        }
        return frame_->handle.done();
    }

    /// As the work last said.
    [[nodiscard]] int percent() const { return frame_->percent; }

    /// Runs all that is left, here and now. Gives the result, or throws what the work threw.
    Result finish() {
        while (!run_slice()) {
        }
        return await_resume();
    }

    // What `co_await` calls.
    bool await_ready() { return false; }
    template <class Caller>
    void await_suspend(std::coroutine_handle<Caller> caller) {
        frame_->caller = &caller.promise();
        frame_->outermost = frame_->caller->outermost;
        frame_->outermost->innermost = frame_;
    }
    Result await_resume() {
        if (frame_->error) {
            std::rethrow_exception(frame_->error);
        }
        return std::move(*frame_->result);
    }

  private:
    explicit Work(Promise* frame) : frame_(frame) {}

    Promise* frame_;
};

} // namespace ochimono
