#pragma once

#include "ochimono/net/link.hpp"

#include <emscripten/val.h>

namespace ochimono::sockets {

/// `MeetingPlace` in assets/web/types.d.ts.
inline emscripten::val meeting_place(const net::Link& link) {
    using emscripten::val;
    val place = val::object();
    place.set("code", link.code);
    place.set("hostKey", link.meeting->host_key);
    place.set("trackers", val::array(link.meeting->trackers));
    place.set("iceServers", val::array(link.meeting->ice_servers));
    return place;
}

} // namespace ochimono::sockets
