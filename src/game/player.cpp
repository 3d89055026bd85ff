#include "ochimono/game/player.hpp"

#include "ochimono/core/text.hpp"

#include <array>

namespace ochimono::game {

std::string word_of(const Player& player) {
    constexpr std::array words{"", "person", "cpu ", "bot", "remote"};
    const std::string level = player.kind == Player::Kind::cpu ? std::to_string(player.level) : "";
    return words[static_cast<std::size_t>(player.kind)] + level;
}

std::optional<Player> player_named(std::string_view word) {
    const std::string wanted = lower_case(word);
    for (int level = 0; level <= Player::highest_level; ++level) {
        if (word_of(Player::at_level(level)) == wanted) {
            return Player::at_level(level);
        }
    }
    for (const Player other : {Player{Player::Kind::bot}, Player{Player::Kind::remote}}) {
        if (word_of(other) == wanted) {
            return other;
        }
    }
    return std::nullopt;
}

} // namespace ochimono::game
