#pragma once

#include "ochimono/platform/audio.hpp"
#include "ochimono/store/player_files.hpp"
#include "ochimono/ui/kit/browser.hpp"
#include "ochimono/ui/kit/notices.hpp"
#include "ochimono/ui/kit/screen_stack.hpp"

namespace ochimono::ui {

struct Network;

/// What the devices have last said.
struct Attention {
    Tick now = 0;
    bool focused = true;
    bool using_pad = false; ///< The last button pressed was a pad's.
};

/// What a screen may use beyond itself. The window, the devices and the frame belong to the `Frontend`.
class Shell {
  public:
    Shell(store::PlayerFiles& files, os::Executor& executor, platform::Audio& audio, Notices& notices,
          const Attention& attention)
        : files_(files), executor_(executor), audio_(audio), notices_(notices), attention_(attention) {}

    ScreenStack& screens() { return screens_; }
    store::PlayerFiles& files() { return files_; }
    os::Executor& executor() { return executor_; }

    [[nodiscard]] const store::Settings& settings() const { return files_.settings(); }
    /// Takes effect at once, and is saved when the changes pause or the program ends.
    void change_settings(const store::Settings& settings) { files_.set_settings(settings); }

    [[nodiscard]] Tick now() const { return attention_.now; }
    [[nodiscard]] bool focused() const { return attention_.focused; }
    [[nodiscard]] bool using_pad() const { return attention_.using_pad; }

    void play(std::string_view sound) { audio_.play(sound); }
    void notify(std::string text) { notices_.add({std::move(text)}); }
    /// A notice of something wrong, which goes to standard error too.
    void report(const std::string& problem) { notices_.report(problem, problem); }

    /// Null on a desktop.
    [[nodiscard]] const Browser* browser() const { return browser_ ? &*browser_ : nullptr; }
    void set_browser(Browser browser) { browser_ = std::move(browser); }

    /// How to reach other machines. Whoever makes the frontend says, so that a test needs no sockets.
    [[nodiscard]] const Network& network() const { return *network_; }
    void set_network(std::shared_ptr<const Network> network) { network_ = std::move(network); }

    /// Closes every screen, so that each can save, and so ends the program.
    void quit() { screens_.close(screens_.size()); }

  private:
    store::PlayerFiles& files_;
    os::Executor& executor_;
    platform::Audio& audio_;
    Notices& notices_;
    const Attention& attention_;
    std::optional<Browser> browser_;
    std::shared_ptr<const Network> network_;
    ScreenStack screens_;
};

} // namespace ochimono::ui
