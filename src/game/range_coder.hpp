#pragma once

#include <cstdint>
#include <span>
#include <vector>

// An arithmetic coder that writes in base 62, since letters and digits are all that every chat leaves alone.
// A bit takes the less room, the likelier it was said to be.
namespace ochimono::game {

using CodeDigits = std::vector<std::uint8_t>;

inline constexpr std::uint32_t code_base = 62;
inline constexpr std::uint32_t sure_chance = 1 << 16;

[[noreturn]] void refuse_damaged_code();

/// Writing and reading make the same calls, so a format is described only once.
class BitCoder {
  public:
    BitCoder() = default;
    BitCoder(const BitCoder&) = delete;
    BitCoder& operator=(const BitCoder&) = delete;
    virtual ~BitCoder() = default;

    /// A writer gives `bit` back. A reader ignores it, and gives the one that was written. The chance of a 1
    /// is in parts of `sure_chance`, and is neither none nor all.
    virtual bool code(bool bit, std::uint32_t chance) = 0;

  protected:
    static constexpr int window_digits = 5;
    static constexpr std::uint64_t least_range = std::uint64_t{code_base} * code_base * code_base * code_base;
    static constexpr std::uint64_t whole_range = least_range * code_base;
};

class RangeWriter final : public BitCoder {
  public:
    bool code(bool bit, std::uint32_t chance) override;
    CodeDigits finish();

  private:
    void shift();

    CodeDigits digits_;
    std::uint64_t low_ = 0;
    std::uint64_t range_ = whole_range;
};

/// Throws `BadInput` if it is asked for more than was written.
class RangeReader final : public BitCoder {
  public:
    explicit RangeReader(std::span<const std::uint8_t> digits);
    bool code(bool bit, std::uint32_t chance) override;

  private:
    void shift();

    std::span<const std::uint8_t> digits_;
    std::uint64_t offset_ = 0; // from the low end of the range
    std::uint64_t range_ = whole_range;
};

} // namespace ochimono::game
