#include "ochimono/platform/devices.hpp"

#include "pads.hpp"

#include <csignal>
#include <utility>

namespace ochimono::platform {
namespace {

using Type = DeviceEvent::Type;

DeviceEvent key_event(const SDL_KeyboardEvent& key) {
    return {.type = key.state == SDL_PRESSED ? Type::press : Type::release,
            .name = key_name(key.keysym.scancode),
            .ctrl = (key.keysym.mod & KMOD_CTRL) != 0,
            .alt = (key.keysym.mod & KMOD_ALT) != 0,
            .left_ctrl = (key.keysym.mod & KMOD_LCTRL) != 0,
            .right_ctrl = (key.keysym.mod & KMOD_RCTRL) != 0};
}

DeviceEvent pointer_event(Type type, const char* name, SDL_Point at, float density) {
    return {.type = type,
            .name = name,
            .x = static_cast<float>(at.x) * density,
            .y = static_cast<float>(at.y) * density};
}

std::optional<DeviceEvent> finger_event(const SDL_TouchFingerEvent& finger, const Canvas& canvas) {
    if (SDL_GetTouchDeviceType(finger.touchId) != SDL_TOUCH_DEVICE_DIRECT) { // A touch pad moves the mouse.
        return std::nullopt;
    }
    return DeviceEvent{.type = finger.type == SDL_FINGERDOWN ? Type::finger_down
                               : finger.type == SDL_FINGERUP ? Type::finger_up
                                                             : Type::finger_move,
                       .x = finger.x * static_cast<float>(canvas.width()),
                       .y = finger.y * static_cast<float>(canvas.height()),
                       .finger = static_cast<int>(finger.fingerId)};
}

std::optional<DeviceEvent> window_event(const SDL_WindowEvent& event, Window& window) {
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        return DeviceEvent{Type::focus_lost};
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return DeviceEvent{Type::focus_gained};
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window.canvas().forget();
        return DeviceEvent{Type::redraw};
    default:
        return std::nullopt;
    }
}

std::optional<DeviceEvent> translate(const SDL_Event& event, Window& window) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return event.key.repeat == 0 ? std::optional(key_event(event.key)) : std::nullopt;
    case SDL_TEXTINPUT:
        return DeviceEvent{.type = Type::text, .name = event.text.text};
    case SDL_TEXTEDITING:
        return DeviceEvent{.type = Type::composition, .name = event.edit.text};
    case SDL_TEXTEDITING_EXT: {
        const Owned<char, SDL_free> text(event.editExt.text);
        return DeviceEvent{.type = Type::composition, .name = text.get()};
    }
    case SDL_MOUSEMOTION:
        return pointer_event(Type::pointer_move, "", {event.motion.x, event.motion.y}, window.density());
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button != SDL_BUTTON_LEFT && event.button.button != SDL_BUTTON_RIGHT) {
            return std::nullopt;
        }
        return pointer_event(event.button.state == SDL_PRESSED ? Type::pointer_press : Type::pointer_release,
                             event.button.button == SDL_BUTTON_LEFT ? "Mouse Left" : "Mouse Right",
                             {event.button.x, event.button.y}, window.density());
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return finger_event(event.tfinger, window.canvas());
    case SDL_MOUSEWHEEL:
        if (event.wheel.y == 0) { // sideways, or less than a notch
            return std::nullopt;
        }
        return DeviceEvent{.type = Type::wheel, .y = static_cast<float>(event.wheel.y)};
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
        const Owned<char, SDL_free> path(event.drop.file);
        return event.type == SDL_DROPFILE
                   ? std::optional(DeviceEvent{.type = Type::file_dropped, .name = path.get()})
                   : std::nullopt;
    }
    case SDL_WINDOWEVENT:
        return window_event(event.window, window);
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        window.drop_canvas();
        return DeviceEvent{Type::redraw};
    case SDL_KEYMAPCHANGED:
    case SDL_USEREVENT:
        return DeviceEvent{Type::redraw};
    case SDL_AUDIODEVICEREMOVED: // 0 stands for a device that was not open
        return event.adevice.which != 0 ? std::optional(DeviceEvent{Type::audio_lost}) : std::nullopt;
    case SDL_QUIT:
        return DeviceEvent{Type::quit};
    default:
        return std::nullopt;
    }
}

bool is_pad_event(const SDL_Event& event) {
    return event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED;
}

} // namespace

Devices::Devices(Window& window) : window_(window), pads_(std::make_unique<Pads>()) {
#ifdef SIGHUP
    // SDL makes SIGTERM a request to quit. A terminal that closes deserves the same, unless under nohup.
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
#endif
}

Devices::~Devices() = default;

void Devices::start_pads() {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // by place, as with keys
    // Left to read the pads itself, SDL wakes every millisecond while one is connected.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<DeviceEvent> Devices::wait(Tick timeout) {
    std::vector<DeviceEvent> events;
    SDL_GameControllerUpdate();
    SDL_Event event;
    for (int found = SDL_WaitEventTimeout(&event, static_cast<int>(timeout)); found != 0;
         found = SDL_PollEvent(&event)) {
        // A window that opens under a resting mouse is told where it is. The player has pointed at nothing.
        if (event.type == SDL_MOUSEMOTION && !std::exchange(pointer_seen_, true)) {
            continue;
        }
        if (is_pad_event(event)) {
            pads_->translate(event, events);
        } else if (auto translated = translate(event, window_)) {
            events.push_back(std::move(*translated));
        }
    }
    return events;
}

void Devices::wake() {
    if (SDL_HasEvent(SDL_USEREVENT) == SDL_FALSE) {
        SDL_Event event{.type = SDL_USEREVENT};
        SDL_PushEvent(&event);
    }
}

Tick Devices::longest_wait(bool in_play) const {
    constexpr Tick for_a_new_pad = 250;
    constexpr Tick for_a_menu = 20;
    if (pads_->empty()) {
        return for_a_new_pad;
    }
    return in_play ? 1 : for_a_menu;
}

} // namespace ochimono::platform
