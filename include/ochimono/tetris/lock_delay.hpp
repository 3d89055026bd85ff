#pragma once

#include "ochimono/core/time.hpp"

#include <optional>

namespace ochimono::tetris {

/// Modern's grace on the ground: half a second, which moves can restart fifteen times for each new depth.
class LockDelay {
  public:
    static constexpr Tick grace = 500;
    static constexpr int most_resets = 15;

    /// Call after a shift or a turn, before `follow`.
    void spend_reset() {
        if (touched_down_ && resets_left_ > 0) {
            --resets_left_;
        }
        resting_since_.reset();
    }

    /// Call whenever the piece is somewhere new.
    void follow(int lowest_row, bool resting, Tick now) {
        if (!deepest_row_ || lowest_row < *deepest_row_) {
            *this = {};
            deepest_row_ = lowest_row;
        }
        touched_down_ = touched_down_ || resting;
        resting_since_ = resting ? std::optional(resting_since_.value_or(now)) : std::nullopt;
    }

    [[nodiscard]] bool resting() const { return resting_since_.has_value(); }
    [[nodiscard]] Tick rested_for(Tick now) const { return now - resting_since_.value_or(now); }
    [[nodiscard]] bool expired(Tick now, Tick allowed = grace) const {
        return resting() && (resets_left_ == 0 || rested_for(now) >= allowed);
    }

    bool operator==(const LockDelay&) const = default;
    OCHIMONO_CHECKSUM(LockDelay, deepest_row_, resting_since_, resets_left_, touched_down_)

  private:
    std::optional<int> deepest_row_;
    std::optional<Tick> resting_since_;
    int resets_left_ = most_resets;
    bool touched_down_ = false;
};

} // namespace ochimono::tetris
