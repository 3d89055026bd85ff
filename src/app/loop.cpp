#include "ochimono/app/loop.hpp"

#include "ochimono/app/pacing.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/shell.hpp"

#include <utility>

namespace ochimono::app {
namespace {

using platform::microseconds;

// A signal or a new pad does not always wake SDL.
constexpr Tick longest_sleep = 250;

/// The line that F3 shows, renewed twice a second.
class FrameMeter {
  public:
    void add(std::int64_t start, std::int64_t end, ui::Shell& shell) {
        ++frames_;
        total_ += end - start;
        worst_ = std::max(worst_, end - start);
        if (const std::int64_t span = end - since_; span >= 500'000) {
            shell.set_frame_report(
                fmt::format("{} fps   {:.2f} ms   max {:.2f} ms", (frames_ * 1'000'000 + span / 2) / span,
                            view::real(total_ / frames_) / 1000, view::real(worst_) / 1000));
            *this = {};
        }
    }

  private:
    std::int64_t since_ = microseconds();
    std::int64_t frames_ = 0;
    std::int64_t total_ = 0;
    std::int64_t worst_ = 0;
};

// Reads the devices, runs the ticks that the clock has reached, and draws the result once.
void run_loop(platform::Window& window, ui::Shell& shell) {
    platform::Devices devices(window);
    FramePacer pacer;
    FrameMeter meter;
    Tick last_read = platform::milliseconds();
    while (shell.running()) {
        const Tick until_frame = (pacer.next_frame() - microseconds() + 999) / 1000;
        auto events = devices.wait(std::clamp<Tick>(until_frame, 0, longest_sleep));
        const std::int64_t start = microseconds();
        const Tick now = start / 1000;
        stamp(events, std::exchange(last_read, now), now);
        for (const platform::DeviceEvent& event : events) {
            shell.handle(event);
            pacer.heard(event);
        }
        if (start < pacer.next_frame()) {
            continue;
        }
        shell.update(now);
        if (shell.running()) {
            const Tick wanted = shell.draw();
            const bool shown = window.canvas().present();
            const std::int64_t end = microseconds();
            const int cap = shell.settings().frame_cap;
            const bool capped = cap > 0 && (!window.waits_for_vsync() || cap < window.refresh_rate());
            pacer.frame_done(start, end, wanted * 1000, capped ? std::max(cap, 20) : window.refresh_rate(),
                             shown && window.waits_for_vsync() && !capped);
            meter.add(start, end, shell);
        }
    }
}

} // namespace

int run_window(const std::string& data_dir, const std::function<void(ui::Shell&)>& prepare) {
    platform::require_assets();
    platform::Window window(platform::Window::Presence::seen, {});
    ui::Shell shell(window, store::Folders::locate(data_dir), platform::milliseconds());
    if (prepare) {
        prepare(shell);
    }
    shell.draw();
    window.canvas().present();
    shell.start_audio();
    platform::Devices::start_pads();
    run_loop(window, shell);
    return shell.exit_status();
}

} // namespace ochimono::app
