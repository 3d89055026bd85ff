#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ochimono::game {

/// Who has the second side in Versus. It changes no result: a replay holds that side's keys too.
struct Opponent {
    enum class Kind : std::uint8_t { unknown, person, cpu, bot };
    static constexpr int highest_level = 10;

    Kind kind = Kind::unknown;
    int level = 0; ///< of the CPU

    /// Level 0 is a second player.
    static Opponent at_level(int number) { return {number > 0 ? Kind::cpu : Kind::person, number}; }

    [[nodiscard]] bool is_person() const { return kind == Kind::person; }
    bool operator==(const Opponent&) const = default;
};

/// "person", "bot" or such as "cpu 5"; empty if unknown.
std::string word_of(const Opponent& opponent);

std::optional<Opponent> opponent_named(std::string_view word);

} // namespace ochimono::game
