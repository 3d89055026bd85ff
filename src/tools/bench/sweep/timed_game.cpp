#include "timed_game.hpp"

#include <algorithm>
#include <ctime>
#include <stdexcept>
#include <thread>

namespace ochimono::sweep {
namespace {

using Type = platform::DeviceEvent::Type;

constexpr Tick frame_time = 17;

// Of this thread, so that a busy machine changes it little.
double processor_ms(const TimedGame::Act& act) {
    const auto read = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = read();
    act();
    return read() - start;
}

} // namespace

TimedGame::TimedGame(const std::string& data_folder, os::Executor::Threads threads)
    : executor_(threads), frontend_(window_, executor_, os::Folders::locate(data_folder), now_) {
    frontend_.draw(); // The first picture is the launch's, and has figures of its own.
    window_.canvas().present();
}

Timing TimedGame::measure(const std::string& name, const Act& act, double most_ms) {
    constexpr Tick fade = 200;
    timing_ = {name};
    const auto start = Clock::now();
    act();
    const auto done = settle(most_ms);
    timing_.is_cut_short = !done;
    timing_.until_done = Milliseconds(done.value_or(start) - start).count();
    wait(fade);
    return timing_;
}

void TimedGame::in_frame(const Act& act) {
    frame_so_far_ += processor_ms(act);
    frame();
}

void TimedGame::tap(const std::string& key) {
    in_frame([&] {
        for (const Type type : {Type::press, Type::release}) {
            frontend_.handle({.type = type, .time = now_, .name = key, .pad = -1});
        }
    });
}

void TimedGame::click(const std::string& label) {
    std::vector<view::DrawnText> texts;
    frontend_.draw(&texts);
    window_.canvas().present();
    const auto found = std::ranges::find(texts, label, &view::DrawnText::text);
    if (found == texts.end()) {
        throw std::runtime_error("the screen does not show " + label);
    }
    const view::Vec at = frontend_.viewport().to_pixels(found->box.centre());
    in_frame([&] {
        for (const Type type : {Type::pointer_press, Type::pointer_release}) {
            frontend_.handle({.type = type, .time = now_, .name = "Mouse Left", .x = at.x, .y = at.y});
        }
    });
}

void TimedGame::drop(const std::vector<std::string>& paths) {
    in_frame([&] {
        for (const std::string& path : paths) {
            frontend_.handle({.type = Type::file_dropped, .time = now_, .name = path});
        }
    });
}

void TimedGame::wait(Tick time) {
    for (const Tick end = now_ + time; now_ < end;) {
        frame();
    }
}

// One answer often leads to the next question a frame or two later.
std::optional<Clock::time_point> TimedGame::settle(double most_ms) {
    constexpr int quiet_frames = 3;
    const auto start = Clock::now();
    auto done = start;
    for (int quiet = 0; quiet < quiet_frames;) {
        if (ms_since(start) > most_ms) {
            return std::nullopt;
        }
        const bool was_busy = executor_.busy();
        frame();
        quiet = was_busy || executor_.busy() ? 0 : quiet + 1;
        done = quiet == 0 ? Clock::now() : done;
    }
    return done;
}

void TimedGame::frame() {
    run_background();
    now_ += frame_time;
    if (before_frame) {
        before_frame();
    }
    frame_so_far_ += processor_ms([this] {
        frontend_.update(now_);
        frontend_.draw();
        window_.canvas().present();
    });
    timing_.longest_frame = std::max(timing_.longest_frame, std::exchange(frame_so_far_, 0));
}

void TimedGame::run_background() {
    for (const auto start = Clock::now(); executor_.busy() && ms_since(start) < frame_time;) {
        if (executor_.needs_slices()) {
            const double slice = processor_ms([this] { executor_.run_slices({}); }); // One always runs.
            timing_.longest_slice = std::max(timing_.longest_slice, slice);
        } else {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
}

} // namespace ochimono::sweep
