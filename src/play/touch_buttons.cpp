#include "ochimono/play/touch_buttons.hpp"

#include <algorithm>

namespace ochimono::play {

const TouchButtons::Place* TouchButtons::nearest(Point at, std::span<const Place> places) {
    const auto distance = [&](const Place& place) { return squared_distance(at, place.middle); };
    const auto found = std::ranges::min_element(places, {}, distance);
    return found != places.end() && distance(*found) <= reach * reach ? &*found : nullptr;
}

std::optional<TouchButtons::Change> TouchButtons::read(const Touch& touch, std::span<const Place> places) {
    const auto held = held_.find(touch.finger);
    if (touch.type == Touch::Type::up || touch.type == Touch::Type::cancel) {
        return held_.erase(touch.finger) > 0 ? std::optional(Change{}) : std::nullopt;
    }
    const Place* place = nearest(touch.at, places);
    if (place == nullptr || (touch.type == Touch::Type::move && held == held_.end())) {
        return std::nullopt;
    }
    // A slide has to be well on the other button, and never presses what cannot be taken back.
    if (touch.type == Touch::Type::move &&
        (place->action == Action::hard || place->action == Action::hold ||
         2 * squared_distance(touch.at, place->middle) >= squared_distance(touch.at, held->second.middle))) {
        return std::nullopt;
    }
    held_[touch.finger] = *place;
    return Change{place->action};
}

bool TouchButtons::is_down(Action action) const {
    return std::ranges::any_of(held_, [&](const auto& held) { return held.second.action == action; });
}

} // namespace ochimono::play
