#pragma once

#include "ochimono/platform/devices.hpp"
#include "ochimono/store/settings.hpp"
#include "ochimono/view/widgets.hpp"

#include <functional>

namespace ochimono::ui {

using view::Box;
using view::Painter;
using view::tr;
using view::Vec;
namespace colour = view::colour;
namespace style = view::style;

class Shell;

/// What a button means in a menu. These cannot be rebound, so there is always a way back.
enum class Nav : std::uint8_t { none, up, down, left, right, choose, back };

/// A device's event as a screen gets it.
struct Signal : platform::DeviceEvent {
    Nav nav = Nav::none;
    bool repeat = false; ///< a press made by holding a direction, or a pointer that has come to rest
    Vec at{};            ///< the pointer, in layout units

    [[nodiscard]] bool is_press() const { return type == Type::press && !repeat; }
    /// Lists select on this, and not on each move, so that the pointer can cross them to a card or a hint.
    [[nodiscard]] bool is_rest() const { return type == Type::pointer_move && repeat; }
    [[nodiscard]] bool is_click() const { return type == Type::pointer_press && name == "Mouse Left"; }
};

/// A key hint at the bottom left, which can be clicked, and what its buttons do.
struct Shortcut {
    store::Buttons
        buttons; ///< keys and pad buttons; "Ctrl+C" needs Ctrl. The first for the device in use is shown.
    std::string text;            ///< empty for no hint
    std::function<void()> run{}; ///< empty if the screen's `handle` deals with the press
    bool minor = false;          ///< its hint gives way when the row is full
    bool keys_only = false;      ///< The touch bar leaves it out, since a tap on the screen does the same.
};

/// Buttons are places, but a shortcut is remembered by its letter. This turns "H" or "Ctrl+Z" into the place
/// that has the letter in the player's layout, and leaves other buttons as they are.
store::Buttons by_letter(store::Buttons buttons);

/// As `by_letter`, for a tool beside a game. The player's own controls come first, so it leaves out the
/// buttons that are bound, and asks for the other Ctrl if one of the two is.
store::Buttons tool_buttons(const store::Buttons& buttons, const store::Settings& settings,
                            store::Scheme scheme);

struct Music {
    std::string_view tune = "menu"; ///< empty pauses it
    bool tense = false;
};

/// One entry of the shell's stack. Only the top one gets signals and updates.
class Screen {
  public:
    explicit Screen(Shell& shell) : shell_(shell) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    virtual void handle(const Signal& /*signal*/) {}
    virtual void update(Tick /*now*/) {}

    /// Draws everything, every time. It is also called while the screen fades out.
    virtual void draw(Painter& painter) = 0;

    virtual std::vector<Shortcut> shortcuts() { return {}; }
    [[nodiscard]] virtual Music music() const { return {}; }

    /// The row of the pause menu that leads here from a game that this screen has started.
    [[nodiscard]] virtual std::string way_back() const { return tr("Back to the menu"); }

    /// Where text is typed, if it takes any.
    [[nodiscard]] virtual std::optional<Box> text_line() const { return std::nullopt; }
    /// It wants even the keys that otherwise work anywhere, such as F11.
    [[nodiscard]] virtual bool takes_any_key() const { return false; }
    /// It is played by touch, and gets each finger's own signals. Other screens get a mouse's in their place.
    [[nodiscard]] virtual bool takes_fingers() const { return false; }
    [[nodiscard]] virtual view::HandRoom hand_room() const { return view::HandRoom::none; }

    /// Whether a finger that comes down here drags something, such as a timeline, and does not scroll.
    [[nodiscard]] virtual bool has_handle_at(Vec /*at*/) const { return false; }

    /// A game or a replay is running: the screensaver is held off, and pads are read every millisecond.
    [[nodiscard]] virtual bool in_play() const { return false; }
    /// What runs is a replay, so nothing is lost by covering it.
    [[nodiscard]] virtual bool is_only_watched() const { return false; }
    /// It is Records, so a screen over it that leads there need only close.
    [[nodiscard]] virtual bool lists_records() const { return false; }
    /// An overlay lets the screen under it show.
    [[nodiscard]] virtual bool is_overlay() const { return false; }

    /// Another screen has opened on top, or the last one on top has closed.
    virtual void covered() {}
    virtual void uncovered() {}

    /// The player is on the way to the title. One that has a question to ask first asks it, and gives false.
    virtual bool confirm_close() { return true; }

    /// The screen is closing, or the program is.
    virtual void leave() {}

  protected:
    [[nodiscard]] Shell& shell() const { return shell_; }

  private:
    Shell& shell_;
};

} // namespace ochimono::ui
