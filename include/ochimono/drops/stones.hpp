#pragma once

#include "ochimono/core/checksum.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace ochimono::drops {

/// One side's account in a Duel: points on their way to being stones, and stones on their way in and out.
class Stones {
  public:
    static constexpr int price = 150;       ///< in points
    static constexpr int delay_steps = 120; ///< from being sent to being ready
    static constexpr int steps_apart = 20;  ///< as they are dealt

    /// Stones that were sent together, and wait on the meter.
    struct Batch {
        int count;
        std::int64_t ready_step;

        bool operator==(const Batch&) const = default;
        OCHIMONO_CHECKSUM(Batch, count, ready_step)
    };

    struct Made {
        int cancelled = 0;
        int sent = 0;
    };

    /// Turns points into stones, which cancel those that wait, oldest first, before any is sent.
    Made earn(int points);

    /// Those sent since the last call.
    int take_outgoing();
    void receive(int count, std::int64_t step);

    /// Whether a stone is to be dealt in this step, if there is room for it.
    [[nodiscard]] bool is_due(std::int64_t step) const;
    void take_oldest();

    /// Oldest first.
    [[nodiscard]] std::span<const Batch> meter() const { return meter_; }
    [[nodiscard]] int waiting() const;
    /// The points that have not yet made a stone.
    [[nodiscard]] int spare_points() const { return spare_points_; }
    /// Cancelling ones too.
    [[nodiscard]] int made() const { return made_; }

    bool operator==(const Stones&) const = default;

    /// An unused account adds nothing, so only a Duel's checksum depends on this class.
    friend void add_members(Checksum& sum, const Stones& stones) {
        if (stones != Stones{}) {
            sum.add(stones.meter_, stones.spare_points_, stones.made_, stones.outgoing_);
        }
    }

  private:
    std::vector<Batch> meter_;
    int spare_points_ = 0;
    int made_ = 0;
    int outgoing_ = 0;
};

} // namespace ochimono::drops
