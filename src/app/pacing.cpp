#include "ochimono/app/pacing.hpp"

#include <algorithm>

namespace ochimono::app {

using Type = platform::DeviceEvent::Type;

void stamp(std::span<platform::DeviceEvent> events, Tick last_read, Tick now) {
    constexpr Tick stall = 60;
    bool in_stall = now - last_read > stall;
    for (platform::DeviceEvent& event : events) {
        in_stall = in_stall && event.type == Type::release;
        event.time = in_stall ? last_read : now;
    }
}

void FramePacer::frame_done(std::int64_t start, std::int64_t end, std::int64_t wanted, int rate, bool vsync) {
    const std::int64_t period = 1'000'000 / rate;
    if (vsync) {
        // Keys are read until shortly before the refresh, so that they keep their milliseconds.
        turn_ = end + period - std::min<std::int64_t>(4000, period / 2);
    } else if (start >= turn_) {
        // Waking is only good to a millisecond; counting from the last turn keeps the average rate exact.
        turn_ = (start - turn_ < period / 2 ? turn_ : start) + period;
    }
    vsync_ = vsync;
    due_ = std::max(turn_, wanted);
}

void FramePacer::heard(const platform::DeviceEvent& event) {
    const bool urgent =
        event.type == Type::press || event.type == Type::pointer_press || event.type == Type::quit;
    due_ = std::min(due_, urgent && !vsync_ ? 0 : turn_);
}

} // namespace ochimono::app
