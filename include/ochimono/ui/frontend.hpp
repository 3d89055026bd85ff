#pragma once

#include "ochimono/platform/window.hpp"
#include "ochimono/ui/import/dropped_files.hpp"
#include "ochimono/ui/kit/finger_pointer.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/touch_bar.hpp"
#include "ochimono/ui/settings/skin_file.hpp"

namespace ochimono::ui {

/// Stands between the devices and the screens: it hands each event to the top screen, draws the stack with
/// its hints and notices, and applies the settings. It has no clock of its own, so a test can drive it
/// through any sequence of events and times.
class Frontend {
  public:
    /// Reads the settings, opens the window as they say, and puts the title on the stack.
    Frontend(platform::Window& window, os::Executor& executor, const os::Folders& folders, Tick now);
    ~Frontend() { shell_.quit(); }
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;

    void handle(const platform::DeviceEvent& event);
    void update(Tick now);
    /// Lists the frame's sprites on the window's canvas. Gives the time by which another frame is wanted.
    Tick draw(std::vector<view::DrawnText>* log = nullptr);

    /// Sound is started once the first frame is up, since a device can be slow to open.
    void start_audio();
    /// Shown at the top right after F3.
    void set_frame_report(std::string report) { frame_report_ = std::move(report); }

    /// The first finger turns this on, and a key, a pad or the mouse turns it off, which is 0.
    void lay_out_for_touch(float pixels_a_point) { input_.touch_scale = pixels_a_point; }

    /// As of the last frame.
    [[nodiscard]] const view::Viewport& viewport() const { return viewport_; }

    Shell& shell() { return shell_; }
    [[nodiscard]] const Notices& notices() const { return notices_; }
    [[nodiscard]] bool running() { return screens().size() > 0; }
    /// Whether a game or a replay was running at the last update.
    [[nodiscard]] bool in_play() const { return in_play_; }

    /// Closes every screen and waits until all is saved. Gives the exit status.
    int finish();

  private:
    ScreenStack& screens() { return shell_.screens(); }
    bool handle_anywhere(const Signal& signal);
    bool handle_window_keys(const Signal& press);
    bool click_hint(const Signal& click);
    void handle_finger(const Signal& finger);
    void forget_fingers_of_other_screens();
    void press_for_player(const std::string& key, Tick time);
    void dispatch(const Signal& signal);
    void open_dropped_file(const std::string& path);
    void follow_top_screen();
    void follow_window_size();
    void remember_window_size();
    void follow_settings();
    void apply_settings();
    void hear_files();

    platform::Window& window_;
    platform::Audio audio_;
    bool audio_started_ = false;
    store::PlayerFiles files_;
    store::Settings applied_;
    std::optional<Tick> save_settings_at_;
    std::optional<platform::WindowSize> window_size_; // as last seen
    bool window_resized_ = false;
    bool in_play_ = false;
    bool is_online_ = false;
    bool was_busy_ = true;
    DroppedFiles dropped_;
    SkinFile skin_;

    Notices notices_;
    InputState input_;
    std::optional<Signal> repeating_; // Its time is that of the next repeat.
    view::Viewport viewport_;
    std::vector<Box> hint_places_;
    TouchBar touch_bar_;
    FingerPointer finger_pointer_;
    const Screen* touched_screen_ = nullptr; // only compared
    bool shows_frame_report_ = false;
    std::string frame_report_;

    Shell shell_; // Last, so that the screens go before what they use.
};

} // namespace ochimono::ui
