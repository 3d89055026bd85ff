#pragma once

#include "ochimono/core/event.hpp"
#include "ochimono/platform/audio.hpp"
#include "ochimono/store/choices.hpp"
#include "ochimono/store/folders.hpp"
#include "ochimono/store/settings_file.hpp"
#include "ochimono/ui/notices.hpp"
#include "ochimono/ui/screen_stack.hpp"

namespace ochimono::store {
class Archive;
}

namespace ochimono::ui {

/// What all screens share: the stack that they are on, the player's settings and files, sound, notices and
/// hints. It has no clock of its own, so a test can drive it through any sequence of events and times.
class Shell {
  public:
    /// Reads the settings, opens the window as they say, and puts the title on the stack.
    Shell(platform::Window& window, store::Folders folders, Tick now);
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    void handle(const platform::DeviceEvent& event);
    void update(Tick now);

    /// Lists the frame's sprites on the window's canvas. Gives the time by which another frame is wanted.
    Tick draw(std::vector<view::DrawnText>* log = nullptr);

    /// Sound is started once the first frame is up, since a device can be slow to open.
    void start_audio();

    /// Shown at the top right after F3.
    void set_frame_report(std::string report) { frame_report_ = std::move(report); }

    ScreenStack& screens() { return screens_; }
    [[nodiscard]] const store::Folders& folders() const { return folders_; }
    store::Archive& archive() { return *archive_; }
    store::Choices& choices() { return choices_; }
    [[nodiscard]] const Notices& notices() const { return notices_; }

    [[nodiscard]] const store::Settings& settings() const { return settings_; }

    /// Takes effect at once, and is saved when the changes pause or the program ends.
    void change_settings(const store::Settings& settings);

    [[nodiscard]] Tick now() const { return now_; }
    [[nodiscard]] bool focused() const { return focused_; }

    /// Whether the last button pressed was a pad's.
    [[nodiscard]] bool using_pad() const { return using_pad_; }

    void play(std::string_view sound) { audio_.play(sound); }
    void play(const Events& events);
    void notify(std::string text) { notices_.add({std::move(text)}); }

    /// A notice of something wrong, which goes to standard error too.
    void report(const std::string& problem);

    /// Runs `work`, and reports what it throws. False if it threw.
    bool attempt(const std::function<void()>& work);

    /// Closes every screen, so that each can save, and ends the loop.
    void quit();
    [[nodiscard]] bool running() const { return screens_.size() > 0; }

    /// For a failure that a script which started us must hear of.
    void fail() { exit_status_ = 2; }
    [[nodiscard]] int exit_status() const { return exit_status_; }

  private:
    bool handle_anywhere(const Signal& signal);
    bool click_hint(const Signal& click);
    void dispatch(const Signal& signal);
    void apply_settings();
    void save_files();
    void hear_archive();

    platform::Window& window_;
    platform::Audio audio_;
    bool audio_started_ = false;
    store::Folders folders_;
    std::unique_ptr<store::Archive> archive_;
    bool archive_was_busy_ = true;
    store::SettingsFile settings_file_;
    store::Settings settings_;
    std::optional<Tick> save_settings_at_;
    store::Choices choices_;
    Notices notices_;

    Tick now_;
    bool focused_ = true;
    bool using_pad_ = false;
    std::optional<Signal> repeating_; // its time is that of the next repeat
    view::Viewport viewport_;
    std::vector<Box> hint_places_;
    bool shows_frame_report_ = false;
    std::string frame_report_;
    int exit_status_ = 0;

    ScreenStack screens_; // last, so that screens go before what they use
};

} // namespace ochimono::ui
