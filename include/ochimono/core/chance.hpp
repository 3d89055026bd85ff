#pragma once

#include "ochimono/core/checksum.hpp"

#include <cstdint>
#include <random>

namespace ochimono {

/// The only source of chance in the rules. The standard distributions differ between libraries, so a
/// replay could not rely on them.
class Chance {
  public:
    explicit Chance(std::uint32_t seed) : generator_(seed), seed_(seed) {}

    /// A number from 0 to n - 1.
    int draw(int n) {
        ++draws_;
        return static_cast<int>(generator_() % static_cast<std::uint32_t>(n));
    }

    bool operator==(const Chance&) const = default;

    /// Libraries store the generator in different ways, but these two numbers decide it.
    friend void add_members(Checksum& sum, const Chance& chance) { sum.add(chance.seed_, chance.draws_); }

  private:
    // `std::mt19937` in half the room: on Linux it keeps each of its 624 words in 64 bits.
    using Standard = std::mt19937;
    std::mersenne_twister_engine<std::uint32_t, Standard::word_size, Standard::state_size,
                                 Standard::shift_size, Standard::mask_bits, Standard::xor_mask,
                                 Standard::tempering_u, Standard::tempering_d, Standard::tempering_s,
                                 Standard::tempering_b, Standard::tempering_t, Standard::tempering_c,
                                 Standard::tempering_l, Standard::initialization_multiplier>
        generator_;
    std::uint32_t seed_;
    std::int64_t draws_ = 0;
};

} // namespace ochimono
