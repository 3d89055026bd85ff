#include "ochimono/drops/stones.hpp"

#include <utility>

namespace ochimono::drops {

Stones::Made Stones::earn(int points) {
    spare_points_ += points;
    Made result{.sent = spare_points_ / price};
    spare_points_ %= price;
    made_ += result.sent;
    for (; result.sent > 0 && !meter_.empty(); --result.sent) {
        take_oldest();
        ++result.cancelled;
    }
    outgoing_ += result.sent;
    return result;
}

int Stones::take_outgoing() {
    return std::exchange(outgoing_, 0);
}

void Stones::receive(int count, std::int64_t step) {
    if (count > 0) {
        meter_.push_back({count, step + delay_steps});
    }
}

bool Stones::is_due(std::int64_t step) const {
    return step % steps_apart == 0 && !meter_.empty() && meter_.front().ready_step <= step;
}

void Stones::take_oldest() {
    if (--meter_.front().count == 0) {
        meter_.erase(meter_.begin());
    }
}

int Stones::waiting() const {
    int count = 0;
    for (const Batch& batch : meter_) {
        count += batch.count;
    }
    return count;
}

} // namespace ochimono::drops
