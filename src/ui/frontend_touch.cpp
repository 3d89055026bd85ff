// Where a finger's signals go: to the touch bar, to a screen that is played by touch, or to the others as a
// mouse's.

#include "ochimono/ui/frontend.hpp"
#include "ochimono/ui/kit/hints.hpp"

#include <algorithm>

namespace ochimono::ui {

void Frontend::handle_finger(const Signal& finger) {
    // The first touch changes the layout, so what it aimed at has moved.
    const bool layout_is_for_touch = viewport_.fingertip > 0;
    lay_out_for_touch(window_.density());
    input_.using_pad = false;
    forget_fingers_of_other_screens();
    if (!layout_is_for_touch) { // Nor may a finger that was down before a key stay down for ever.
        finger_pointer_.forget();
        touch_bar_ = {};
    }
    Screen& screen = screens().top();
    if (touch_bar_.takes(finger)) {
        if (const auto key = touch_bar_.follow(finger)) {
            press_for_player(*key, finger.time);
        }
    } else if (screen.takes_fingers()) {
        finger_pointer_.forget();
        screen.handle(finger);
    } else if (layout_is_for_touch) {
        for (const Signal& signal :
             finger_pointer_.follow(finger, viewport_.fingertip, screen.has_handle_at(finger.at))) {
            if (running() && &screens().top() == &screen) {
                screen.handle(signal);
            }
        }
    }
}

// A finger that was steering a piece when the game ended must not choose from the results as it lifts.
void Frontend::forget_fingers_of_other_screens() {
    if (std::exchange(touched_screen_, &screens().top()) != &screens().top()) {
        finger_pointer_.forget();
        touch_bar_.reset();
    }
}

void Frontend::press_for_player(const std::string& key, Tick time) {
    Screen& screen = screens().top();
    for (const Shortcut& shortcut : screen.shortcuts()) {
        if (shortcut.run && std::ranges::count(shortcut.buttons, key) > 0) {
            shortcut.run();
            return;
        }
    }
    for (const auto type : {Signal::Type::press, Signal::Type::release}) {
        const platform::DeviceEvent event{.type = type, .time = time, .name = key};
        if (running() && &screens().top() == &screen) {
            screen.handle({event, nav_of(event)});
        }
    }
}

} // namespace ochimono::ui
