#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <type_traits>

/// Lets a `Checksum` read a type. The list must name every data member, or it does not compile.
/// The names repeat the members' on purpose, which Clang would call shadowing.
// clang-format off
#define OCHIMONO_CHECKSUM(Type, ...)                                                                         \
    template <class Sum>                                                                                     \
    friend void add_members(Sum& sum, const Type& whole) {                                                   \
        _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"")                        \
        const auto& [__VA_ARGS__] = whole;                                                                   \
        _Pragma("GCC diagnostic pop")                                                                        \
        sum.add(__VA_ARGS__);                                                                                \
    }
// clang-format on

namespace ochimono {

/// Sums up a state by its values, never its bytes, so that every compiler and system gets the same number.
class Checksum {
  public:
    template <class... Parts>
    void add(const Parts&... parts) {
        (add_one(parts), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return sum_; }

  private:
    template <class Part>
    void add_one(const Part& part) {
        if constexpr (std::is_same_v<Part, char>) { // Its sign differs between processors.
            mix(static_cast<unsigned char>(part));
        } else if constexpr (std::is_integral_v<Part> || std::is_enum_v<Part>) {
            mix(static_cast<std::uint64_t>(part));
        } else if constexpr (std::ranges::sized_range<Part>) {
            mix(std::ranges::size(part));
            for (const auto& element : part) {
                add_one(element);
            }
        } else {
            add_members(*this, part);
        }
    }

    template <class Part>
    void add_one(const std::optional<Part>& part) {
        add_one(part.has_value());
        if (part) {
            add_one(*part);
        }
    }

    void mix(std::uint64_t number) {
        sum_ = (sum_ ^ number) * 0x9E3779B97F4A7C15;
        sum_ ^= sum_ >> 29;
    }

    std::uint64_t sum_ = 1;
};

} // namespace ochimono
