#pragma once

#include "ochimono/core/time.hpp"
#include "ochimono/platform/keys.hpp"
#include "ochimono/platform/window.hpp"

#include <string>
#include <vector>

namespace ochimono::platform {

/// Something that the player or the desktop did.
struct DeviceEvent {
    enum class Type : std::uint8_t {
        press,       ///< name, pad, ctrl, alt. Never a keyboard's own repeat.
        release,     ///< name, pad
        text,        ///< name: what was typed, while `Window::listen_for_text` is on
        composition, ///< name: what an input method is still working on; empty once it has finished
        pointer_move,
        pointer_press,
        pointer_release,
        finger_down, ///< finger, x, y, as for the next three
        finger_move,
        finger_up,
        finger_cancel, ///< The system has taken the finger, as for a gesture of its own.
        back,          ///< the browser's
        wheel,         ///< y: notches, up positive; never 0
        file_dropped,  ///< name: its path
        focus_lost,
        focus_gained,
        pad_lost,
        audio_lost,
        redraw,
        quit,
    };

    Type type;
    Tick time = 0;
    std::string name{}; ///< of a key by its place, of a pad button, or "Mouse Left" or "Mouse Right"
    int pad = -1;       ///< counted from 0 in the order of plugging in; -1 for the keyboard
    bool ctrl = false;
    bool alt = false;
    bool left_ctrl = false; ///< which of the two make `ctrl`
    bool right_ctrl = false;
    float x = 0; ///< the pointer, in pixels
    float y = 0;
    int finger = 0; ///< the same from its coming down until it lifts

    [[nodiscard]] bool is_finger() const { return type >= Type::finger_down && type <= Type::finger_cancel; }
};

/// Keyboard, mouse, touch screen and pads.
class Devices {
  public:
    explicit Devices(Window& window);
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Looking for pads takes a while, so it is left until the first frame is up.
    static void start_pads();

    /// Sleeps until something happens, or for `timeout` at most, and gives all that is waiting, without
    /// times.
    std::vector<DeviceEvent> wait(Tick timeout);

    /// Ends a `wait` with a `redraw`. Any thread may call it.
    static void wake();

    /// A pad cannot end a sleep as a key does, so this is the longest `wait` that leaves pads prompt enough.
    [[nodiscard]] Tick longest_wait(bool in_play) const;

  private:
    class Pads;

    Window& window_;
    std::unique_ptr<Pads> pads_;
    bool pointer_seen_ = false;
};

} // namespace ochimono::platform
