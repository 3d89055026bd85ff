#pragma once

#include <cstdint>

namespace ochimono::imports::tetrio {

/// The Park and Miller generator, as TETR.IO seeds and scales it.
class Chance {
  public:
    explicit Chance(std::int64_t seed) : state_(seed % modulus) { state_ += state_ <= 0 ? modulus - 1 : 0; }

    /// From 0 up to 1.
    double draw() {
        state_ = 16807 * state_ % modulus;
        return static_cast<double>(state_ - 1) / (modulus - 1);
    }
    int below(int count) { return static_cast<int>(draw() * count); }

  private:
    static constexpr std::int64_t modulus = 2'147'483'647;

    std::int64_t state_;
};

} // namespace ochimono::imports::tetrio
