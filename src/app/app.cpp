#include "ochimono/app/app.hpp"

#include "network.hpp"
#include "ochimono/os/sudden_exit.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/play/room_session.hpp"

#include <algorithm>

namespace ochimono::app {

using platform::microseconds;

App::App(const std::string& data_dir, const Prepare& prepare)
    : frontend_(window_, executor_, os::Folders::locate(data_dir), platform::milliseconds()) {
    frontend_.shell().set_network(std::make_shared<play::Network>(real_network()));
    if (prepare) {
        prepare(frontend_.shell());
    }
    frontend_.draw();
    window_.canvas().present();
    frontend_.start_audio();
    platform::Devices::start_pads();
    last_read_ = platform::milliseconds();
}

bool App::frame(Tick longest_wait) {
    const Tick until_frame = (pacer_.next_frame() - microseconds() + 999) / 1000;
    const Tick longest = std::min(longest_wait, devices_.longest_wait(frontend_.in_play()));
    auto events = wait_for_devices(executor_.needs_slices() ? 0 : std::clamp<Tick>(until_frame, 0, longest));
    const std::int64_t start = microseconds();
    stamp(events, std::exchange(last_read_, start / 1000), start / 1000);
    for (const platform::DeviceEvent& event : events) {
        hear(event);
    }
    if (start >= pacer_.next_frame()) {
        update_and_draw(start);
    }
    executor_.run_slices(std::chrono::milliseconds(1)); // Short, so that the next key is read on time.
    return frontend_.running();
}

std::vector<platform::DeviceEvent> App::wait_for_devices(Tick timeout) {
    if (frontend_.shell().room() == nullptr || os::Executor::usual_threads() == os::Executor::Threads::none) {
        stand_in_.reset();
        return devices_.wait(timeout);
    }
    if (!stand_in_) {
        stand_in_.emplace([this] { frontend_.shell().room()->game().update(platform::milliseconds()); });
    }
    stand_in_->begin_wait(std::chrono::milliseconds(timeout));
    auto events = devices_.wait(timeout);
    stand_in_->end_wait();
    return events;
}

// A library that ends the process calls this from inside a wait.
int App::finish() {
    if (stand_in_) {
        stand_in_->end_wait();
    }
    return frontend_.finish();
}

void App::hear(const platform::DeviceEvent& event) {
    frontend_.handle(event);
    pacer_.heard(event);
}

std::vector<std::pair<std::string, view::Vec>> App::texts() {
    std::vector<view::DrawnText> log;
    frontend_.draw(&log);
    window_.canvas().present();
    std::vector<std::pair<std::string, view::Vec>> found;
    found.reserve(log.size());
    for (const view::DrawnText& drawn : log) {
        found.emplace_back(drawn.text, frontend_.viewport().to_pixels(drawn.box.centre()));
    }
    return found;
}

void App::update_and_draw(std::int64_t start) {
    frontend_.update(start / 1000);
    if (!frontend_.running()) {
        return;
    }
    const Tick wanted = frontend_.draw();
    const bool shown = window_.canvas().present();
    const std::int64_t end = microseconds();
    const int cap = frontend_.shell().settings().frame_cap;
    const bool capped = cap > 0 && (!window_.waits_for_vsync() || cap < window_.refresh_rate());
    pacer_.frame_done(start, end, wanted * 1000, capped ? std::max(cap, 20) : window_.refresh_rate(),
                      shown && window_.waits_for_vsync() && !capped);
    if (auto report = meter_.add(start, end)) {
        frontend_.set_frame_report(std::move(*report));
    }
}

int run_window(const std::string& data_dir, const App::Prepare& prepare) {
    constexpr Tick longest_sleep = 250; // A signal does not always wake SDL.
    platform::require_assets();
    os::survive_closed_pipes();
    App app(data_dir, prepare);
    const os::SaveOnExit last_save([&] { app.finish(); });
    while (app.frame(longest_sleep)) {
    }
    return app.finish();
}

} // namespace ochimono::app
