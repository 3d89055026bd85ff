#include "ochimono/app/pacing.hpp"

#include <fmt/format.h>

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
        // Keys are read until shortly before the refresh, so that they keep their milliseconds. Presenting
        // may wait for the refresh or return at once, so how shortly is learnt from how late frames end.
        // Ending a little late is taken as on time, since the refresh rate is known only roughly.
        if (start - turn_ < period / 2) {
            lead_ += (end - (turn_ + lead_) - period / 100) / 4;
        }
        lead_ = std::clamp(lead_, std::min<std::int64_t>(4000, period / 2), period);
        turn_ = end + period - lead_;
    } else if (start >= turn_) {
        // Waking is only good to a millisecond; counting from the last turn keeps the average rate exact.
        turn_ = (start - turn_ < period / 2 ? turn_ : start) + period;
    }
    vsync_ = vsync;
    due_ = std::max(turn_, wanted);
}

void FramePacer::heard(const platform::DeviceEvent& event) {
    const bool urgent = event.type == Type::press || event.type == Type::pointer_press ||
                        event.type == Type::finger_down || event.type == Type::finger_up ||
                        event.type == Type::quit;
    due_ = std::min(due_, urgent && !vsync_ ? 0 : turn_);
}

std::optional<std::string> FrameMeter::add(std::int64_t start, std::int64_t end) {
    since_ = since_.value_or(start);
    ++frames_;
    total_ += end - start;
    worst_ = std::max(worst_, end - start);
    const std::int64_t span = end - *since_;
    if (span < 500'000) {
        return std::nullopt;
    }
    std::string line =
        fmt::format("{} fps   {:.2f} ms   max {:.2f} ms", (frames_ * 1'000'000 + span / 2) / span,
                    static_cast<double>(total_) / static_cast<double>(frames_ * 1000),
                    static_cast<double>(worst_) / 1000);
    *this = {};
    since_ = end;
    return line;
}

} // namespace ochimono::app
