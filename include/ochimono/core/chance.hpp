#pragma once

#include <cstdint>
#include <random>

namespace ochimono {

/// The only source of chance in the rules. The standard distributions differ between libraries, so a
/// replay could not rely on them.
class Chance {
  public:
    explicit Chance(std::uint32_t seed) : generator_(seed) {}

    /// A number from 0 to n - 1.
    int draw(int n) { return static_cast<int>(generator_() % static_cast<std::uint32_t>(n)); }

    bool operator==(const Chance&) const = default;

  private:
    std::mt19937 generator_;
};

} // namespace ochimono
