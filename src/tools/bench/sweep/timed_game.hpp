#pragma once

#include "ochimono/ui/frontend.hpp"
#include "sweep.hpp"

#include <functional>
#include <optional>

namespace ochimono::sweep {

/// The whole game in an unseen window of 1280 by 720, with a stopwatch on each frame and on each slice. Its
/// clock moves a sixtieth of a second a frame, and a frame waits only while the background has work.
class TimedGame {
  public:
    using Act = std::function<void()>;

    static constexpr double longest_wait = 120'000;

    TimedGame(const std::string& data_folder, os::Executor::Threads threads);

    /// Times `act` and the frames that follow, until the background is done or has had `most_ms`.
    Timing measure(const std::string& name, const Act& act, double most_ms);

    /// What `act` costs is added to the next frame, as a key's cost is.
    void in_frame(const Act& act);
    void tap(const std::string& key);
    void click(const std::string& label);
    void drop(const std::vector<std::string>& paths);
    void wait(Tick time);
    /// Gives the time at which the background was done, unless that takes more than `most_ms`.
    std::optional<Clock::time_point> settle(double most_ms = longest_wait);

    ui::Shell& shell() { return frontend_.shell(); }
    [[nodiscard]] Tick now() const { return now_; }

    /// For other machines, whose time is not the game's.
    Act before_frame;

  private:
    void frame();
    void run_background();

    platform::Window window_{platform::Window::Presence::unseen, {}};
    os::Executor executor_;
    Tick now_ = 0;
    ui::Frontend frontend_;
    double frame_so_far_ = 0;
    Timing timing_{};
};

} // namespace ochimono::sweep
