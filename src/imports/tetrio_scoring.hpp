#pragma once

#include "ochimono/core/event.hpp"
#include "tetrio_options.hpp"

#include <vector>

namespace ochimono::imports::tetrio {

/// The combo and the back-to-back chain, and what a lock earns with them.
class Scoring {
  public:
    struct Lock {
        Spin spin;
        int lines;
        bool perfect;
        bool cleared_garbage;
    };
    struct Reward {
        std::vector<int> attacks{}; ///< Each cancels and is sent by itself.
        int points = 0;             ///< At level 1.
    };

    explicit Scoring(const Options& options) : options_(&options) {}

    Reward count(const Lock& lock, double multiplier);

  private:
    [[nodiscard]] std::vector<int> surge(double multiplier) const;
    [[nodiscard]] double attack(const Lock& lock) const;
    [[nodiscard]] int points(const Lock& lock) const;

    const Options* options_;
    int combo_ = -1;
    int chain_ = -1;
};

} // namespace ochimono::imports::tetrio
