#pragma once

#include "ochimono/platform/audio.hpp"
#include "ochimono/store/player_files.hpp"
#include "ochimono/ui/kit/browser.hpp"
#include "ochimono/ui/kit/notices.hpp"
#include "ochimono/ui/kit/screen_stack.hpp"

namespace ochimono::play {
struct Network;
class RoomSession;
} // namespace ochimono::play

namespace ochimono::ui {

/// What the devices have last said.
struct InputState {
    Tick now = 0;
    bool focused = true;
    bool using_pad = false; ///< The last button pressed was a pad's.
    float touch_scale = 0;  ///< The pixels of a point while the player uses touch, and otherwise 0.
    float units_a_point = 1;
};

/// What a screen may use beyond itself. The window, the devices and the frame belong to the `Frontend`.
class Shell {
  public:
    Shell(store::PlayerFiles& files, os::Executor& executor, platform::Audio& audio, Notices& notices,
          const InputState& input)
        : files_(files), executor_(executor), audio_(audio), notices_(notices), input_(input) {}

    ScreenStack& screens() { return screens_; }
    store::PlayerFiles& files() { return files_; }
    os::Executor& executor() { return executor_; }

    [[nodiscard]] const store::Settings& settings() const { return files_.settings(); }
    /// Takes effect at once, and is saved when the changes pause or the program ends.
    void change_settings(const store::Settings& settings) { files_.set_settings(settings); }

    [[nodiscard]] Tick now() const { return input_.now; }
    [[nodiscard]] bool focused() const { return input_.focused; }
    [[nodiscard]] bool using_pad() const { return input_.using_pad; }
    [[nodiscard]] bool using_touch() const { return input_.touch_scale > 0; }
    [[nodiscard]] float units_a_point() const { return input_.units_a_point; }

    void play(std::string_view sound) { audio_.play(sound); }
    void notify(std::string text) { notices_.add({std::move(text)}); }
    /// A notice of something wrong, which goes to standard error too.
    void report(const std::string& problem) { notices_.report(problem, problem); }
    /// An error's message for a screen: in the player's language, and without a page's inner folders.
    [[nodiscard]] std::string explain(std::string_view error) const;

    /// Null on a desktop.
    [[nodiscard]] const Browser* browser() const { return browser_ ? &*browser_ : nullptr; }
    void set_browser(Browser browser) { browser_ = std::move(browser); }

    /// How to reach other machines. Whoever makes the frontend says, so that a test needs no sockets.
    [[nodiscard]] const play::Network& network() const { return *network_; }
    void set_network(std::shared_ptr<const play::Network> network) { network_ = std::move(network); }

    /// Where a friend can open the game, ending in a slash. It is empty if no such page is known.
    [[nodiscard]] std::string page_address() const;

    /// The room lasts until `leave_room` or `quit`, whatever is opened over its `lobby`.
    void enter_room(std::shared_ptr<play::RoomSession> session, std::unique_ptr<Screen> lobby);
    /// Gives up the seat, and closes the lobby and all that is over it.
    void leave_room();
    /// For the frontend to call every frame. True while a server is being talked to.
    bool update_room();
    /// Null outside a room.
    [[nodiscard]] play::RoomSession* room() const { return room_.get(); }

    /// Closes the room and every screen, so that each can save, and so ends the program.
    void quit();

  private:
    store::PlayerFiles& files_;
    os::Executor& executor_;
    platform::Audio& audio_;
    Notices& notices_;
    const InputState& input_;
    std::optional<Browser> browser_;
    std::shared_ptr<const play::Network> network_;
    std::shared_ptr<play::RoomSession> room_;
    std::size_t screens_under_room_ = 0;
    ScreenStack screens_;
};

} // namespace ochimono::ui
