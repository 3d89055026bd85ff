#pragma once

#include "ochimono/os/executor.hpp"

#include <chrono>
#include <cstdint>
#include <string_view>

namespace ochimono::app {

/// A line such as "importing: 12%" on a terminal, once a command has taken half a second. It is wiped at the
/// end.
class ProgressLine {
  public:
    /// What standard error gets if it is a pipe or a file.
    enum class Elsewhere : std::uint8_t { nothing, a_line_every_three_seconds };

    explicit ProgressLine(std::string_view doing, Elsewhere elsewhere = Elsewhere::nothing);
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
    bool is_on_terminal_;
    Clock::time_point due_ = Clock::time_point::max();
    bool is_shown_ = false;
};

} // namespace ochimono::app
