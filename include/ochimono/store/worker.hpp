#pragma once

#include <functional>
#include <memory>

namespace ochimono::store {

/// A thread that runs jobs one after another, so that the caller never waits for the disk.
class Worker {
  public:
    Worker();
    /// Waits until every job has run.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// The job must not throw.
    void post(std::function<void()> job);

    /// Whether a job is running or waiting.
    [[nodiscard]] bool busy() const;

  private:
    struct Queue;
    std::unique_ptr<Queue> queue_;
};

} // namespace ochimono::store
