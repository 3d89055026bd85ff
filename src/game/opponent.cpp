#include "ochimono/game/opponent.hpp"

#include "ochimono/core/text.hpp"

#include <array>

namespace ochimono::game {

std::string word_of(const Opponent& opponent) {
    constexpr std::array words{"", "person", "cpu ", "bot"};
    const std::string level = opponent.kind == Opponent::Kind::cpu ? std::to_string(opponent.level) : "";
    return words[static_cast<std::size_t>(opponent.kind)] + level;
}

std::optional<Opponent> opponent_named(std::string_view word) {
    const std::string wanted = lower_case(word);
    for (int level = 0; level <= Opponent::highest_level; ++level) {
        if (word_of(Opponent::at_level(level)) == wanted) {
            return Opponent::at_level(level);
        }
    }
    constexpr Opponent bot{Opponent::Kind::bot};
    return word_of(bot) == wanted ? std::optional(bot) : std::nullopt;
}

} // namespace ochimono::game
