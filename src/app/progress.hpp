#pragma once

#include "ochimono/os/executor.hpp"

#include <chrono>
#include <string_view>

namespace ochimono::app {

/// A line such as "importing: 12%" on a terminal, once a command has taken half a second. It is wiped at the
/// end. A pipe or a file gets nothing.
class ProgressLine {
  public:
    explicit ProgressLine(std::string_view doing) : doing_(doing) {}
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(int percent);
    /// Shows it, and gives the background a moment.
    void wait(os::Executor& executor, int percent);

    /// Gives what the work gives, and throws what it throws.
    template <class Value>
    Value wait_for(os::Executor& executor, const os::Answer<Value>& answer) {
        while (!answer.ready()) {
            wait(executor, answer.percent());
        }
        return *answer.wait();
    }

  private:
    using Clock = std::chrono::steady_clock;

    std::string_view doing_;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
    bool is_shown_ = false;
};

} // namespace ochimono::app
