#include "pads.hpp"

#include <algorithm>

namespace ochimono::platform {
namespace {

// Apart, so that an axis resting near one of them does not chatter.
constexpr int press_threshold = 18'000;
constexpr int release_threshold = 11'000;

DeviceEvent button_event(bool down, std::string_view name, int pad) {
    return {.type = down ? DeviceEvent::Type::press : DeviceEvent::Type::release,
            .name = std::string(name),
            .pad = pad};
}

int reach(int side, int value) {
    return side % 2 == 0 ? -value : value;
}

} // namespace

void Devices::Pads::translate(const SDL_Event& event, std::vector<DeviceEvent>& out) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        add(event.cdevice.which);
        return;
    }
    const auto found = pads_.find(event.cdevice.which); // all of these events start alike
    if (found == pads_.end()) {
        return;
    }
    Pad& pad = found->second;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        out.push_back({.type = DeviceEvent::Type::pad_lost, .pad = pad.number});
        pads_.erase(found);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        move_axis(pad, event.caxis.axis, event.caxis.value, out);
    } else if (event.cbutton.button < pad_button_names.size()) {
        out.push_back(button_event(event.cbutton.state == SDL_PRESSED, pad_button_names[event.cbutton.button],
                                   pad.number));
    }
}

void Devices::Pads::add(int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (pads_.contains(id)) {
        return;
    }
    Pad pad;
    pad.controller.reset(SDL_GameControllerOpen(device_index));
    if (!pad.controller) {
        return;
    }
    while (std::ranges::any_of(pads_, [&](const auto& other) { return other.second.number == pad.number; })) {
        ++pad.number;
    }
    // An axis that is off centre from the start counts only once it has been seen to come back.
    SDL_GameControllerUpdate();
    for (int side = 0; side < std::ssize(pad.sides); ++side) {
        const int value =
            SDL_GameControllerGetAxis(pad.controller.get(), static_cast<SDL_GameControllerAxis>(side / 2));
        pad.sides[side] = reach(side, value) > release_threshold ? Side::stuck : Side::released;
    }
    pads_.emplace(id, std::move(pad));
}

void Devices::Pads::move_axis(Pad& pad, int axis, int value, std::vector<DeviceEvent>& out) {
    for (const int side : {2 * axis, 2 * axis + 1}) {
        Side& state = pad.sides[side];
        if (state == Side::released && reach(side, value) > press_threshold) {
            state = Side::pressed;
            out.push_back(button_event(true, pad_axis_names[side], pad.number));
        } else if (reach(side, value) < release_threshold &&
                   std::exchange(state, Side::released) == Side::pressed) {
            out.push_back(button_event(false, pad_axis_names[side], pad.number));
        }
    }
}

} // namespace ochimono::platform
