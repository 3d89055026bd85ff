#pragma once

#include "tetrio_chance.hpp"
#include "tetrio_options.hpp"

#include <algorithm>
#include <deque>
#include <vector>

namespace ochimono::imports::tetrio {

/// An attack as the other side's game announced it.
struct Attack {
    int rows = 0;
    std::int64_t serial = 0;
    std::int64_t seen = 0;       ///< The last of this side's attacks that the sender knew of.
    std::optional<int> column{}; ///< Old engines name the hole.
};

/// The rows that wait to rise, and the attacks that are still on their way to the other side.
class Garbage {
  public:
    explicit Garbage(const Options& options) : options_(&options), chance_(options.seed) {}

    void announce(Attack attack);

    /// Starts an announced attack's wait.
    void confirm(std::int64_t serial, int frame);

    /// Cancels waiting rows, and sends what is left.
    void send(int rows, bool is_opener);

    /// Takes the rows that are due, and gives the holes of those that rise at once.
    std::vector<int> take_due(int frame);

    /// The hole of the row that enters in this frame, if rows rise gradually.
    std::optional<int> take_entering(int frame);
    void pause_entering(int frame) {
        paused_until_ = std::max(paused_until_, frame + options_->pause_after_clear);
    }

    [[nodiscard]] int waiting() const { return rows_waiting_ + static_cast<int>(entering_.size()); }
    [[nodiscard]] int sent() const { return sent_; }

  private:
    struct Waiting {
        Attack attack;
        int confirmed; // the frame
    };

    int cancel(int rows);
    int next_hole();
    void take_row(bool may_move_hole);

    const Options* options_;
    Chance chance_;
    std::deque<Waiting> waiting_;
    int rows_waiting_ = 0;
    std::deque<int> entering_; // holes
    int paused_until_ = 0;
    std::deque<Attack> outgoing_;
    std::int64_t attacks_sent_ = 0;
    int sent_ = 0;
    std::optional<int> hole_;
    bool hole_is_fresh_ = false;
};

} // namespace ochimono::imports::tetrio
