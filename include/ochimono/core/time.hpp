#pragma once

#include "ochimono/core/checksum.hpp"

#include <cstdint>

namespace ochimono {

/// The loop's fixed step: one millisecond, counted from 0.
using Tick = std::int64_t;

inline constexpr Tick one_second = 1000;
inline constexpr Tick one_minute = 60 * one_second;

/// Counts the frames of rules that run at their own rate. Frame n runs in the first tick t with
/// t * rate >= n * 1000.
class FrameClock {
  public:
    /// The rate is in frames per 10,000 seconds, which keeps 60.0988 a second whole.
    explicit constexpr FrameClock(std::int64_t rate) : rate_(rate) {}

    /// Call once a tick. True if a frame runs in it.
    constexpr bool starts_frame(Tick now) {
        const bool due = now * rate_ >= (frames_ + 1) * scale;
        frames_ += due ? 1 : 0;
        return due;
    }

    [[nodiscard]] constexpr std::int64_t frames() const { return frames_; }

    /// How many whole frames fit in a span of time.
    [[nodiscard]] constexpr std::int64_t frames_in(Tick span) const { return span * rate_ / scale; }

    bool operator==(const FrameClock&) const = default;
    OCHIMONO_CHECKSUM(FrameClock, rate_, frames_)

  private:
    static constexpr std::int64_t scale = 10'000 * one_second;

    std::int64_t rate_;
    std::int64_t frames_ = 0;
};

} // namespace ochimono
