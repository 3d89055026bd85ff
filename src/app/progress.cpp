#include "progress.hpp"

#include "ochimono/os/terminal.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <thread>

namespace ochimono::app {

using namespace std::chrono_literals;

ProgressLine::ProgressLine(std::string_view doing, Elsewhere elsewhere)
    : doing_(doing), is_on_terminal_(os::errors_go_to_terminal()) {
    if (is_on_terminal_ || elsewhere != Elsewhere::nothing) {
        due_ = Clock::now() + (is_on_terminal_ ? 500ms : 3s);
    }
}

ProgressLine::~ProgressLine() {
    if (is_shown_ && is_on_terminal_) {
        std::fprintf(stderr, "%*s\r", static_cast<int>(doing_.size() + sizeof ": 100%"), "");
    }
}

void ProgressLine::show(int percent) {
    if (Clock::now() >= due_) {
        due_ = Clock::now() + (is_on_terminal_ ? 100ms : 3s);
        is_shown_ = true;
        fmt::print(stderr, "{}: {}%{}", doing_, percent, is_on_terminal_ ? " \r" : "\n");
    }
}

void ProgressLine::wait(os::Executor& executor, int percent) {
    show(percent);
    executor.run_slices(5ms);
    std::this_thread::sleep_for(executor.needs_slices() ? 0ms : 1ms);
}

} // namespace ochimono::app
