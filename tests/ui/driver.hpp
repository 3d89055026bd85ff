#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/ui/frontend.hpp"
#include "support/folders.hpp"

namespace ochimono::test {

/// The whole game but for its loop, in a window held in memory, on a clock that the test moves.
class Driver {
  public:
    /// `settings` is the text of settings.toml; the language is English unless it says otherwise.
    explicit Driver(const std::string& settings = {}, platform::WindowSize size = {});

    /// Quits, and starts again with the same files.
    void relaunch();

    /// Starts again with the files as they are now, as after a kill or a reload: no screen gets to save.
    void relaunch_after_kill();

    void send(platform::DeviceEvent event);
    void press(const std::string& button);
    void release(const std::string& button);

    /// Presses and releases each of the buttons, which are separated by commas, with a frame after each.
    void tap(const std::string& buttons);

    /// Clicks on this English phrase, in the present language.
    void click(const std::string& label);

    /// From the title.
    void open_online();

    /// Makes the window a phone's, with a pixel to a point, and lays it out for touch.
    void phone(int width = 390, int height = 844);
    void finger(platform::DeviceEvent::Type type, int id, float x, float y);

    /// Taps this English phrase with a finger.
    void touch(const std::string& label);

    /// Moves the pointer on to this English phrase. No time passes after the move.
    void point_at(const std::string& label);

    /// Lets time pass, in frames of `frame` ms.
    void wait(Tick time, Tick frame = 100);

    /// Lets time pass with no frame.
    void skip(Tick time) { now_ += time; }

    /// Lets the background finish all that it has been given, and whatever follows from that.
    void settle();
    /// Lets time pass until the screen shows this English phrase. Throws if a minute is not enough.
    void await(const std::string& english);

    /// Opens a game and waits until it is running.
    void play(std::string_view mode, const game::Setup& setup = {});

    /// The game in the last `play`, while its screen is open.
    [[nodiscard]] const game::Session& session() const { return *session_; }

    /// Every text on the screen once it has settled.
    std::vector<view::DrawnText> texts();

    /// Whether this English phrase is on the screen, in the present language.
    bool shows(const std::string& english);

    /// Whether any pixel of the last picture has just this colour.
    bool paints(view::Colour colour);

    /// Saves the last picture as a PPM file.
    void save_picture(const std::string& path);

    /// Text that is squeezed, off the screen, on top of other text or not in the font. If the variable
    /// OCHIMONO_SHOTS names a folder, a picture of the screen is saved there as NAME.ppm.
    std::vector<std::string> layout_faults(const std::string& name);

    ui::Frontend& frontend() { return *frontend_; }
    ui::Shell& shell() { return frontend_->shell(); }
    platform::Window& window() { return window_; }
    [[nodiscard]] const ScratchFolder& folder() const { return folder_; }
    [[nodiscard]] Tick now() const { return now_; }

  private:
    void settle_saves();
    view::Vec pixel_of(const std::string& label);

    ScratchFolder folder_;
    platform::Window window_;
    os::Executor executor_;
    std::optional<ui::Frontend> frontend_;
    const game::Session* session_ = nullptr;
    Tick now_ = 1000;
};

/// Checks the layout of the screen as it is, under a name for its picture.
using Look = std::function<void(const std::string& name)>;

/// Takes a tour in both languages and at each shape of window. With the variable OCHIMONO_PHONES, the
/// shapes are three phones', laid out for touch.
void in_every_form(const std::function<void(Driver&, const Look&)>& tour);

} // namespace ochimono::test
