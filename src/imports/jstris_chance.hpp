#pragma once

#include <array>
#include <cmath>
#include <string_view>

namespace ochimono::imports::jstris {

/// Baagøe's Alea generator, from which Jstris draws its pieces.
class Alea {
  public:
    /// The seed must be ASCII.
    explicit Alea(std::string_view seed) {
        for (double& part : state_) {
            part = hash(" ");
        }
        for (double& part : state_) {
            part -= hash(seed);
            part += part < 0 ? 1 : 0;
        }
    }

    int below(int count) {
        const double next = 2'091'639 * state_[0] + carry_ / two_to_32;
        carry_ = std::floor(next);
        state_ = {state_[1], state_[2], next - carry_};
        return static_cast<int>(state_[2] * count);
    }

  private:
    static constexpr double two_to_32 = 0x1p32;

    // Each hash goes on from the last.
    double hash(std::string_view text) {
        for (const char mark : text) {
            const double scaled = 0.02519603282416938 * (hashed_ + mark);
            const double mixed = (scaled - std::floor(scaled)) * std::floor(scaled);
            hashed_ = std::floor(mixed) + (mixed - std::floor(mixed)) * two_to_32;
        }
        return std::fmod(std::floor(hashed_), two_to_32) / two_to_32;
    }

    double hashed_ = 0xEFC8249D;
    std::array<double, 3> state_{};
    double carry_ = 1;
};

} // namespace ochimono::imports::jstris
