#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ochimono::game {

/// Who sits in a seat. It changes no result, because a replay holds every seat's keys.
struct Player {
    /// Whoever plays at another machine is `remote`.
    enum class Kind : std::uint8_t { unknown, person, cpu, bot, remote };
    static constexpr int highest_level = 10;

    Kind kind = Kind::unknown;
    int level = 0; ///< of the CPU

    /// Level 0 is a person.
    static Player at_level(int number) { return {number > 0 ? Kind::cpu : Kind::person, number}; }

    [[nodiscard]] bool is_person() const { return kind == Kind::person; }
    [[nodiscard]] bool is_machine() const { return kind == Kind::cpu || kind == Kind::bot; }
    [[nodiscard]] bool is_remote() const { return kind == Kind::remote; }

    bool operator==(const Player&) const = default;
};

/// "person", "bot", "remote" or such as "cpu 5"; empty if unknown.
std::string word_of(const Player& player);

std::optional<Player> player_named(std::string_view word);

} // namespace ochimono::game
