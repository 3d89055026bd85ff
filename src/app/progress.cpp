#include "progress.hpp"

#include "ochimono/os/terminal.hpp"

#include <cstdio>
#include <thread>

namespace ochimono::app {

using namespace std::chrono_literals;

ProgressLine::~ProgressLine() {
    if (is_shown_) {
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(doing_.size() + sizeof ": 100%"), "");
    }
}

void ProgressLine::show(int percent) {
    if (Clock::now() >= due_ && os::errors_go_to_terminal()) {
        due_ = Clock::now() + 100ms;
        is_shown_ = true;
        std::fprintf(stderr, "\r%.*s: %d%% ", static_cast<int>(doing_.size()), doing_.data(), percent);
    }
}

void ProgressLine::wait(os::Executor& executor, int percent) {
    show(percent);
    executor.run_slices(5ms);
    std::this_thread::sleep_for(executor.needs_slices() ? 0ms : 1ms);
}

} // namespace ochimono::app
